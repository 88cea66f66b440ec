import { createNanoEvents } from 'nanoevents';
import {
  Disposable,
  type Terminal,
  TerminalExitReason,
  type TerminalShellExecution,
  window,
} from 'vscode';
import { type Clock, Timer } from '../../base/clock';
import { t } from '../../ui/l10n';
import type { Destination } from '../wait';
import type { Waits } from '../waits';
import type { Agents, AgentState } from './agents';
import { agentInTitle, withoutPrompt } from './agentTitles';
import { isEchoOfTyping, OutputScanner } from './outputScanner';
import { readAndDrop } from './outputStream';
import { type Exit, resultOf } from './results';

/** No event tells of a terminal's new name. */
const NAME_CHECK_MS = 1000;

interface Seen {
  /** Of its last command. */
  output?: OutputScanner;
  isBeingRead?: boolean;
  /** The name of the agent that its last title came from. */
  agent?: string;
  name?: string;
  /** Newer versions report a task as a terminal command too. */
  taskKey?: object;
}

/**
 * Reports the commands and agents of each terminal, with the terminal as key. It listens from activation
 * on, since no API lists the commands that are already running.
 */
export class TerminalSource implements Disposable {
  readonly events = createNanoEvents<{ typed(): void }>();
  private readonly seen = new WeakMap<Terminal, Seen>();
  private readonly nameTimer: Timer;
  private readonly listeners: Disposable;

  constructor(
    private readonly clock: Clock,
    private readonly waits: Waits,
    private readonly agents: Agents,
  ) {
    this.nameTimer = new Timer(clock);
    this.listeners = Disposable.from(
      window.onDidStartTerminalShellExecution(({ terminal, execution }) =>
        this.start(terminal, execution),
      ),
      window.onDidEndTerminalShellExecution(({ terminal, execution, exitCode }) => {
        // At its start, a line that was pasted may have been known only in part.
        if (waits.get(terminal)?.kind === 'command') {
          waits.get(terminal)!.rename(namesOf(execution));
        }
        this.seenIn(terminal).isBeingRead = false;
        this.end(terminal, terminal, { code: exitCode });
      }),
      window.onDidOpenTerminal(() => this.checkNames()),
      window.onDidCloseTerminal((terminal) => this.end(terminal, terminal, { code: undefined })),
    );
    this.checkNames();
  }

  /** What runs in it is reported under the task's key. */
  leaveToTask(terminal: Terminal, key: object): void {
    this.seenIn(terminal).taskKey = key;
    this.waits.forget(terminal);
  }

  /** Ends a wait that ran in a terminal, with what its output has told of the cause. */
  end(key: object, terminal: Terminal | undefined, exit: Exit): void {
    const { output }: Seen = terminal ? this.seenIn(terminal) : {};
    const since = (time?: number): number | undefined => time && this.clock.now() - time;
    const result = resultOf({
      ...exit,
      mayBePowerShell: exit.mayBePowerShell || terminal?.state.shell === 'pwsh',
      isInActiveTerminal: terminal === undefined || terminal === window.activeTerminal,
      msSinceInterruption: since(output?.interruptedAt),
      msSincePrompt: output?.awaitsKeys ? 0 : since(output?.awaitedKeysAt),
    });
    const wasClosed = terminal?.exitStatus?.reason === TerminalExitReason.User;
    this.waits.end(key, wasClosed ? { outcome: 'ended', byHand: 'surely' } : result);
    this.agents.release(key);
  }

  keyOf(terminal: Terminal): object {
    return this.seenIn(terminal).taskKey ?? terminal;
  }

  /** The name of the agent whose titles the terminal shows. */
  agentIn(terminal: Terminal): string | undefined {
    return this.seenIn(terminal).agent;
  }

  reportAgent(terminal: Terminal, name: string, state: AgentState): void {
    const folder = terminal.shellIntegration?.cwd?.path.split('/').at(-1);
    const agent = { name, folder, destination: destinationOf(terminal) };
    this.agents.report(this.keyOf(terminal), agent, state);
  }

  dispose(): void {
    this.listeners.dispose();
    this.nameTimer.cancel();
  }

  private seenIn(terminal: Terminal): Seen {
    const seen = this.seen.get(terminal) ?? {};
    this.seen.set(terminal, seen);
    return seen;
  }

  private start(terminal: Terminal, execution: TerminalShellExecution): void {
    const { creationOptions } = terminal;
    // An agent's own commands are steps of its work, and no waits of the user's.
    if ('hideFromUser' in creationOptions && creationOptions.hideFromUser) {
      return;
    }
    const output = new OutputScanner(this.clock, (title) => this.noteTitle(terminal, title));
    const seen = Object.assign(this.seenIn(terminal), { output, isBeingRead: true });
    seen.agent = undefined;
    this.waits.forget(terminal);
    if (!seen.taskKey) {
      this.waits.start(terminal, {
        kind: 'command',
        ...namesOf(execution),
        destination: destinationOf(terminal),
      });
    }
    readAndDrop(execution.read(), (chunk) => {
      output.scan(chunk);
      this.waits.get(this.keyOf(terminal))?.noteOutput(output.awaitsKeys);
      if (isEchoOfTyping(chunk)) {
        this.events.emit('typed');
      }
    }).catch(() => undefined);
  }

  private noteTitle(terminal: Terminal, title: string): void {
    const seen = this.seenIn(terminal);
    const found = agentInTitle(title, seen.agent);
    if (found) {
      this.reportAgent(terminal, found.name, found.state);
      seen.agent = found.name;
    } else if (seen.agent && title.trim()) {
      // An agent clears its title on its way out, and then its exit code is still to come.
      this.reportAgent(terminal, seen.agent, 'gone');
    }
  }

  /** Where there is no output to read, the terminal may be named after its title. */
  private checkNames(): void {
    for (const terminal of window.terminals) {
      const seen = this.seenIn(terminal);
      if (terminal.name !== seen.name && !seen.isBeingRead) {
        this.noteTitle(terminal, terminal.name);
      }
      seen.name = terminal.name;
    }
    if (window.terminals.length > 0) {
      this.nameTimer.start(NAME_CHECK_MS, () => this.checkNames());
    }
  }
}

function namesOf({ commandLine, cwd }: TerminalShellExecution): {
  label: string;
  identity?: string;
} {
  const line = commandLine.value.trim();
  return line
    ? { label: withoutPrompt(line), identity: `${cwd?.path} ${line}` }
    : { label: t('Terminal') };
}

function destinationOf(terminal: Terminal): Destination {
  return { isTerminal: true, show: () => showTerminal(terminal) };
}

export function showTerminal(terminal: Terminal | undefined): boolean {
  const open = window.terminals.find((other) => other === terminal);
  open?.show();
  return open !== undefined;
}
