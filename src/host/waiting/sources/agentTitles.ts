// What the titles that coding agents give their terminals mean. A title may hold a summary of the
// user's prompt, so only its state leaves this file.

export type TitleState = 'working' | 'needsYou' | 'done' | 'stopped';

interface Titles extends Partial<Record<TitleState, RegExp>> {
  name: string;
  /** The name of its program or package. */
  program: string;
  /** These say too little to tell which agent it is, and count only once that is known. */
  onceKnown?: Partial<Record<TitleState, RegExp>>;
}

const AGENTS: readonly Titles[] = [
  {
    name: 'Gemini',
    program: 'gemini(?:-cli)?',
    working: /^(✦ {2}|[✦⏲]\s+Working)/,
    needsYou: /^✋\s+Action Required/,
    done: /^◇\s+Ready/,
    onceKnown: { working: /^✦\s/ },
  },
  {
    name: 'Codex',
    program: 'codex',
    working: /^[⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏]\s/,
    needsYou: /^\[ [!.] \] Action Required/,
    onceKnown: { done: /^[\p{L}\p{N}_.~/]/u },
  },
  {
    name: 'Claude',
    program: 'claude(?:-code)?',
    working: /^[◐-◓⠂⠐]\s/,
    // It shows the same whether it has finished or asks for permission.
    stopped: /^✳\ufe0f?\s/,
    onceKnown: { working: /^[\u2800-\u28ff]\s/ },
  },
];

const STATES: readonly TitleState[] = ['needsYou', 'working', 'done', 'stopped'];

/** `known` names the agent that the terminal's last title came from. */
export function agentInTitle(
  title: string,
  known?: string,
): { name: string; state: TitleState } | undefined {
  const stateBy = (patterns: Titles['onceKnown']): TitleState | undefined =>
    STATES.find((state) => patterns?.[state]?.test(title));
  const own = AGENTS.find(({ name }) => name === known);
  const ownState = stateBy(own) ?? stateBy(own?.onceKnown);
  const agent = ownState ? own : AGENTS.find(stateBy);
  return agent && { name: agent.name, state: ownState ?? stateBy(agent)! };
}

/** Whatever may come before a command's program: variables, a launcher with its options, a path. */
const BEFORE_PROGRAM = String.raw`(?:^|[|;&(\n])\s*(?:(?:\w+=\S*|-[\w-]+|npx|bunx|pnpm|yarn|dlx|env|time|node)\s+){0,8}(?:[^\s|;&(]*[\\/])?`;
/** No agent's name comes later than this in a line that people type. */
const SEARCHED_LENGTH = 2000;

/** A command line that starts an agent may hold its prompt, so it is shown as the agent's name alone. */
export function withoutPrompt(commandLine: string): string {
  const searched = commandLine.slice(0, SEARCHED_LENGTH);
  const starts = ({ program }: Titles): boolean =>
    new RegExp(String.raw`${BEFORE_PROGRAM}${program}(?:@\S+|\.\w+)?(?:\s|$)`).test(searched);
  return AGENTS.find(starts)?.name ?? commandLine;
}
