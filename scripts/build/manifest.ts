// The parts of package.json and package.nls.json that come from the command tables.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { COMMANDS } from '../../src/host/app/commands';
import type { Command, CommandTable } from '../../src/host/app/commandTable';
import { ANY_GAME } from '../../src/host/focus/keyGuard';
import { inProject } from '../project';

/** With only the page's own clause, a key would swallow typing in the palette and the side bars. */
const NOWHERE_ELSE =
  '!inputFocus && !listFocus && !sideBarFocus && !panelFocus && !auxiliaryBarFocus && !statusBarFocused';

/** The page needs to hear these unbound, and Escape does no harm. */
const UNGUARDED = ['mod+x', 'mod+c', 'mod+v', 'escape'];

export interface Row extends Command<never> {
  id: string;
  /** The table's. */
  when: string;
  /** Nothing for a command that all games share. */
  game?: string;
}

interface Manifest {
  activationEvents: string[];
  contributes: { menus: object };
}

export function gameIds(): string[] {
  const entries = readdirSync(inProject('src/host/games'), { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
}

export function tableOf(game: string): CommandTable<never> {
  const load = createRequire(inProject('package.json'));
  return (load(`./src/host/games/${game}/commands`) as { COMMANDS: CommandTable<never> }).COMMANDS;
}

function allRows(): Row[] {
  const rowsOf = ({ prefix, when, commands }: CommandTable<never>, game?: string): Row[] =>
    Object.entries(commands).map(([name, command]) => ({
      ...command,
      id: `${prefix}.${name}`,
      when,
      game,
    }));
  return [...gameIds().flatMap((game) => rowsOf(tableOf(game), game)), ...rowsOf(COMMANDS)];
}

/** By file name: what the file should hold. */
export function manifestFiles(): Record<string, object> {
  const rows = allRows();
  const manifest = readJson<Manifest>('package.json');
  const otherTexts = Object.entries(readJson<object>('package.nls.json')).filter(
    ([key]) => !key.startsWith('command.'),
  );
  const contributes = {
    ...manifest.contributes,
    commands: rows.map(({ id, icon }) => ({
      command: id,
      title: `%${titleKeyOf(id)}%`,
      category: 'Recess',
      ...(icon && { icon }),
    })),
    menus: { ...manifest.contributes.menus, commandPalette: rows.flatMap(paletteEntryOf) },
    // Of two keybindings that apply, the later wins.
    keybindings: [...guardKeybindings(rows), ...rows.flatMap(keybindingsOf)],
  };
  const restoredTabs = gameIds().map((game) => `onWebviewPanel:recess.${game}`);
  const titles = rows.map(({ id, title }) => [titleKeyOf(id), title]);
  return {
    'package.json': {
      ...manifest,
      activationEvents: ['onStartupFinished', ...restoredTabs],
      contributes,
    },
    'package.nls.json': Object.fromEntries([...titles, ...otherTexts]) as object,
  };
}

function paletteEntryOf({ id, palette, paletteWhen, when, game }: Row): object[] {
  const docked = game ? `recess.dockedGame == '${game}'` : 'recess.dockedGame';
  const clause = {
    anywhere: undefined,
    inGame: paletteWhen ?? `${when} || ${docked}`,
    unlisted: 'false',
  }[palette];
  return clause ? [{ command: id, when: clause }] : [];
}

function keybindingsOf(row: Row): object[] {
  const places =
    row.everywhere ?? clausesOf(row).map((when) => ({ when: `${when} && ${NOWHERE_ELSE}` }));
  return places.flatMap((place) =>
    row.keys.map((key) => ({ command: row.id, ...bothSystems(key), ...place })),
  );
}

/**
 * A docked view is no editor, so it needs clauses of its own. A user's rule that removes a default key
 * quotes its clause, so a clause that has been released must not change.
 */
function clausesOf({ keysOn = ['board'], keysWhen, when, game }: Row): string[] {
  const onDockedBoard = game
    ? `recess.dockedFocus == '${game}'`
    : "recess.dockedFocus && recess.dockedFocus != 'banner'";
  return keysOn.flatMap((place) => [
    `${keysWhen ?? when} && recess.${place}Focus`,
    place === 'board' ? onDockedBoard : "recess.dockedFocus == 'banner'",
  ]);
}

/** One for each key of any game. They go by `runCommands`, which a terminal never keeps for its shell. */
function guardKeybindings(rows: Row[]): object[] {
  const gamesByKey = new Map<string, Set<string>>();
  for (const { game, keys, pageKeys = [] } of rows) {
    for (const key of game
      ? [...keys, ...pageKeys].filter((each) => !UNGUARDED.includes(each))
      : []) {
      gamesByKey.set(key, (gamesByKey.get(key) ?? new Set([ANY_GAME])).add(game!));
    }
  }
  return [...gamesByKey].map(([key, games]) => ({
    command: 'runCommands',
    ...bothSystems(key),
    when: `recess.keyGuard =~ /^(${[...games].join('|')})$/`,
    args: { commands: ['recess.swallowKey'] },
  }));
}

function bothSystems(key: string): object {
  return {
    key: key.replace('mod+', 'ctrl+'),
    ...(key.includes('mod+') && { mac: key.replace('mod+', 'cmd+') }),
  };
}

function titleKeyOf(id: string): string {
  return id.replace(/^recess/, 'command');
}

function readJson<Shape>(file: string): Shape {
  return JSON.parse(readFileSync(inProject(file), 'utf8')) as Shape;
}
