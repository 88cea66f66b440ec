// A table gives each command its title, keys and handler. `npm run manifest` writes package.json
// from the tables, and the pages take the keys that they show from them.

export interface Command<Target> extends Extras {
  /** In English. Its translations are in package.nls.*.json. */
  title: string;
  /** As a keybinding writes them. `mod` is Ctrl, or Cmd on macOS. */
  keys: readonly string[];
  palette: 'anywhere' | 'inGame' | 'unlisted';
  run(target: Target, argument: unknown): unknown;
}

/** What few commands need. */
interface Extras {
  /** A `when` clause for the palette, in place of the table's. */
  paletteWhen?: string;
  /** The same for the keys. */
  keysWhen?: string;
  /** Its keys work on the board, unless this says otherwise. */
  keysOn?: readonly ('board' | 'banner')[];
  /** For keys that work outside the games: a keybinding for each of these. The last that holds wins. */
  everywhere?: readonly { when?: string; args: object }[];
  /** Keys that the page hears by itself, and that so cannot be rebound. */
  pageKeys?: readonly string[];
  icon?: string;
}

export interface CommandTable<Target> {
  /** A command's id is this, a dot, and its name in the table. */
  prefix: string;
  /** The `when` clause that holds while one of the table's pages is in front. */
  when: string;
  commands: Record<string, Command<Target>>;
}

type Row = <Target>(
  title: string,
  keys: string,
  run: Command<Target>['run'],
  extras?: Extras,
) => Command<Target>;

function rowFor(palette: Command<unknown>['palette']): Row {
  return (title, keys, run, extras) => ({
    title,
    keys: keys.split(' ').filter(Boolean),
    palette,
    run,
    ...extras,
  });
}

/** A command that the palette always lists. Here and below, `keys` are parted by spaces. */
export const anywhere = rowFor('anywhere');
/** A command that the palette lists while its game is in front. */
export const inGame = rowFor('inGame');
/** A command for keys alone. */
export const unlisted = rowFor('unlisted');

export function gameTable<Target>(
  game: string,
  commands: CommandTable<Target>['commands'],
): CommandTable<Target> {
  return { prefix: `recess.${game}`, when: `activeWebviewPanelId == 'recess.${game}'`, commands };
}

/** By name, of the commands that have any. */
export function keysOf(...tables: CommandTable<never>[]): Record<string, string[]> {
  const rows = tables.flatMap(({ commands }) => Object.entries(commands));
  return Object.fromEntries(
    rows
      .map(([name, { keys, pageKeys = [] }]): [string, string[]] => [name, [...keys, ...pageKeys]])
      .filter(([, keys]) => keys.length > 0),
  );
}
