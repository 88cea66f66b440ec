// The keys that the pages and the docs show, against the command tables.
import { globSync } from 'glob';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { gameIds, tableOf } from '../../scripts/build/manifest';
import { inProject, ROOT } from '../../scripts/project';
import { COMMANDS } from '../../src/host/app/commands';
import { keysOf } from '../../src/host/app/commandTable';

const read = (file: string) => readFileSync(inProject(file), 'utf8');
const ARROWS = ['up', 'down', 'left', 'right'];
/** Keys that the docs give for a page as a whole, and that belong to no command. */
const PLAIN_KEYS = { 2048: ['mod+c', 'mod+v'], rogue: ['tab'] };

/** From the docs' spelling of a key to the tables'. */
function keyFrom(text: string) {
  const key = text.toLowerCase().replace('ctrl+', 'mod+');
  return { '+': '=', '?': 'shift+/' }[key] ?? key;
}

/** The keys in a page's tables that have a column of them. */
function keysInTables(markdown: string) {
  return markdown.split('\n\n').flatMap((block) => {
    const [heading = [], , ...rows] = block
      .split('\n')
      .map((row) => row.split('|').map((cell) => cell.trim()));
    const column = heading.findIndex((cell) => ['Key', 'Keys', 'Input'].includes(cell));
    return (column < 0 ? [] : rows).flatMap(({ [column]: cell = '' }) => [
      ...(/`Shift`(\+arrows| and an arrow)/.test(cell)
        ? ARROWS.map((arrow) => `shift+${arrow}`)
        : []),
      ...(cell.includes('Arrows') ? ARROWS : []),
      ...[...cell.matchAll(/`([^`]+)`/g)]
        .map(([, key]) => keyFrom(key))
        .filter((key) => key !== 'shift'),
    ]);
  });
}

describe('the keys', () => {
  const PAGES = [
    ...gameIds().map((game) => [game, tableOf(game)] as const),
    ['working-day', COMMANDS] as const,
  ];

  for (const [page, table] of PAGES) {
    it(`in docs/${page}.md are those of its table`, () => {
      const documented = keysInTables(read(`docs/${page}.md`));
      const real = [...Object.values(keysOf(COMMANDS, table)).flat(), ...(PLAIN_KEYS[page] ?? [])];
      const untrue = documented.filter((key) => !real.includes(key));
      const missing = Object.entries(table.commands)
        .filter(([, { keys }]) => keys.length > 0 && !documented.includes(keys[0]))
        .map(([name]) => name);
      assert.deepEqual({ untrue, missing }, { untrue: [], missing: [] });
    });
  }

  for (const game of gameIds()) {
    it(`that ${game}'s page shows are of commands that have one, and leave none out`, () => {
      const keys = keysOf(COMMANDS, tableOf(game));
      const source = globSync(`webview-ui/{common,${game}}/**/*.{ts,tsx}`, { cwd: ROOT })
        .map(read)
        .join('');
      const calls = source.match(/keys?Of\((\[[^\]]*|'\w+')|const MOVES = .*/g)!;
      const shown = calls.flatMap((call) => call.match(/(?<=')\w+(?=')/g) ?? []);
      // The help gives the cursor's four keys as "Shift+arrows", and the banner names Space in words.
      const isToBeShown = (name: string) =>
        keys[name].length > 0 && !/^(cursor|resume$|place|stamp)/.test(name);
      assert.deepEqual(
        {
          unknown: shown.filter((name) => !keys[name]?.length),
          missing: Object.keys(keys).filter((name) => isToBeShown(name) && !shown.includes(name)),
        },
        { unknown: [], missing: [] },
      );
    });
  }
});
