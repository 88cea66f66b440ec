// The parts of package.json and package.nls.json that come from the command tables.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { COMMANDS } from '../../src/host/app/commands';
import type { Command, CommandTable } from '../../src/host/app/commandTable';
import { inProject } from '../project';

/** With only the page's own clause, a key would swallow typing in the palette and the side bars. */
const NOWHERE_ELSE =
  '!inputFocus && !listFocus && !sideBarFocus && !panelFocus && !auxiliaryBarFocus && !statusBarFocused';

export interface Row extends Command<never> {
  id: string;
  /** The table's. */
  when: string;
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

export function allRows(): Row[] {
  return [...gameIds().map(tableOf), COMMANDS].flatMap(({ prefix, when, commands }) =>
    Object.entries(commands).map(([name, command]) => ({
      ...command,
      id: `${prefix}.${name}`,
      when,
    })),
  );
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
    keybindings: rows.flatMap(keybindingsOf),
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

function paletteEntryOf({ id, palette, paletteWhen, when }: Row): object[] {
  const clause = { anywhere: undefined, inGame: paletteWhen ?? when, unlisted: 'false' }[palette];
  return clause ? [{ command: id, when: clause }] : [];
}

/** A user's rule that removes a default key quotes its `when` clause, so the clauses must not change. */
function keybindingsOf({ id, keys, keysOn = ['board'], keysWhen, when }: Row): object[] {
  return keysOn.flatMap((place) =>
    keys.map((key) => ({
      command: id,
      key: key.replace('mod+', 'ctrl+'),
      ...(key.includes('mod+') && { mac: key.replace('mod+', 'cmd+') }),
      when: `${keysWhen ?? when} && recess.${place}Focus && ${NOWHERE_ELSE}`,
    })),
  );
}

function titleKeyOf(id: string): string {
  return id.replace(/^recess/, 'command');
}

function readJson<Shape>(file: string): Shape {
  return JSON.parse(readFileSync(inProject(file), 'utf8')) as Shape;
}
