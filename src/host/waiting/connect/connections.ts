// The agents that can be connected: where their hooks go, and what each event means.
import type { AgentState } from '../sources/agents';

/** `answered`: a tool has run, so a question about it is over. `exited`: the session has ended. */
export type Meaning = AgentState | 'answered' | 'exited';

export interface Connection {
  /** As its hooks name it. */
  id: string;
  /** As its maker names it. */
  product: string;
  /** As the banner names it. */
  name: string;
  /** The variable that moves its folder, the usual folder, and the file in it. */
  file: [variable: string, usualFolder: string, file: string];
  /** By event: its meaning, or that of each kind of it. `*` stands for any other kind. */
  events: Record<string, Meaning | Record<string, Meaning>>;
  /** One hook, as it stands in an event's list. An agent with none takes a plugin. */
  entryFor?: (command: string) => object;
  /** What a hook must print. */
  answer?: object;
  /** Its file must say `"version": 1`. */
  isVersioned?: boolean;
  /** The file is Recess's alone. */
  ownsFile?: boolean;
  /** The command that focuses its panel. */
  focusCommand?: string;
}

const QUESTIONS = { permission_prompt: 'needsYou', elicitation_dialog: 'needsYou' } as const;

export const CONNECTIONS: readonly Connection[] = [
  {
    id: 'claude',
    product: 'Claude Code',
    name: 'Claude',
    file: ['CLAUDE_CONFIG_DIR', '.claude', 'settings.json'],
    events: {
      UserPromptSubmit: 'working',
      PermissionRequest: 'needsYou',
      // An interrupted turn sends no Stop, and is heard of only when it has idled.
      Notification: { ...QUESTIONS, idle_prompt: 'gone' },
      PostToolUse: 'answered',
      Stop: 'done',
      StopFailure: 'failed',
      SessionEnd: 'exited',
    },
    entryFor: (command) => ({ hooks: [{ type: 'command', command, async: true, timeout: 5 }] }),
    focusCommand: 'claude-vscode.focus',
  },
  {
    id: 'copilot',
    product: 'GitHub Copilot',
    name: 'Copilot',
    file: ['COPILOT_HOME', '.copilot', 'hooks/recess.json'],
    events: {
      userPromptSubmitted: 'working',
      notification: QUESTIONS,
      postToolUse: 'answered',
      agentStop: 'done',
      sessionEnd: 'exited',
    },
    entryFor: (command) => ({ type: 'command', bash: command, powershell: command, timeoutSec: 5 }),
    isVersioned: true,
    ownsFile: true,
    focusCommand: 'workbench.action.chat.open',
  },
  {
    id: 'cursor',
    product: 'Cursor',
    name: 'Cursor',
    file: ['', '.cursor', 'hooks.json'],
    events: {
      beforeSubmitPrompt: 'working',
      stop: { aborted: 'gone', error: 'failed', '*': 'done' },
    },
    entryFor: (command) => ({ command }),
    answer: { continue: true },
    isVersioned: true,
  },
  {
    id: 'opencode',
    product: 'opencode',
    name: 'opencode',
    file: ['XDG_CONFIG_HOME', '.config', 'opencode/plugins/recess.js'],
    events: {
      'session.status': { busy: 'working', idle: 'done' },
      'session.idle': 'done',
      'session.error': { MessageAbortedError: 'gone', '*': 'failed' },
      'permission.asked': 'needsYou',
      'permission.updated': 'needsYou',
      'question.asked': 'needsYou',
      'permission.replied': 'answered',
      'question.replied': 'answered',
      'question.rejected': 'answered',
    },
    ownsFile: true,
  },
  {
    id: 'codex',
    product: 'Codex',
    name: 'Codex',
    file: ['CODEX_HOME', '.codex', 'hooks.json'],
    events: {
      UserPromptSubmit: 'working',
      PermissionRequest: 'needsYou',
      PostToolUse: 'answered',
      Stop: 'done',
    },
    entryFor: (command) => ({ hooks: [{ type: 'command', command, timeout: 5 }] }),
    focusCommand: 'chatgpt.openSidebar',
  },
  {
    id: 'gemini',
    product: 'Gemini CLI',
    name: 'Gemini',
    file: ['GEMINI_CLI_HOME', '', '.gemini/settings.json'],
    events: {
      BeforeAgent: 'working',
      Notification: { ToolPermission: 'needsYou' },
      AfterTool: 'answered',
      AfterAgent: 'done',
      SessionEnd: 'exited',
    },
    entryFor: (command) => ({
      hooks: [{ type: 'command', name: 'recess', command, timeout: 5000 }],
    }),
  },
];

export function meaningOf(
  { events }: Connection,
  event: string,
  detail = '*',
): Meaning | undefined {
  const meaning = Object.hasOwn(events, event) ? events[event] : undefined;
  return typeof meaning === 'object'
    ? meaning[Object.hasOwn(meaning, detail) ? detail : '*']
    : meaning;
}
