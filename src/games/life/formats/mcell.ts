// The files of Mirek Wojtowicz's MCell, read as Golly reads them.
import { atLine, message, Refusal } from '../../messages';
import { LONGEST_LIVE_RUN } from '../limits';
import { areaOf } from '../rules/grid';
import { Canvas } from '../tree/canvas';
import type { Heading, Reading } from './heading';
import { STATES_PER_PREFIX } from './rleCells';
import type { Line } from './text';

/** Those whose rules are in a notation that Recess knows. */
const GAMES = ['life', 'generations', 'larger than life'];

const HISTORY_TABLE = '1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2';
/** The game "Rules table" lists its transitions. These are the lists that stand for known rules. */
const TABLES = new Map([
  ['1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1', 'Life'],
  [HISTORY_TABLE, 'LifeHistory'],
  [
    '1,0,0,0,0,0,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2,0,3,3,3,3,3,3,3,3,3,0,3,1,1,3,3,3,3,3,3',
    'WireWorld',
  ],
]);
/** A longer history table has marked cells, under other numbers than LifeHistory's. */
const MARKED_STATES = new Map([
  [3, 5],
  [5, 3],
  [8, 4],
]);

type Run = [x: number, y: number, length: number, state: number];

export function readMCell(input: Line[], heading: Heading): Reading | undefined {
  const start = input.findIndex(({ text }) => /^#MCell\b/.test(text));
  if (start < 0) {
    return undefined;
  }
  const lines = input.slice(start);
  const tagged = (tag: string): Line[] =>
    lines
      .filter(({ text }) => text.split(/\s/, 1)[0] === `#${tag}`)
      .map((line) => ({ ...line, text: line.text.slice(tag.length + 1).trim() }));
  const valueOf = (tag: string): string =>
    tagged(tag)
      .map(({ text }) => text)
      .join('');

  const listed = valueOf('RULE');
  const isMarked = listed.startsWith(`${HISTORY_TABLE},`);
  const [game = lines[0]!] = tagged('GAME');
  const named = valueOf('GOLLY') || TABLES.get(isMarked ? HISTORY_TABLE : listed);
  if (!named && !GAMES.includes(valueOf('GAME').toLowerCase() || 'life')) {
    throw new Refusal(
      message('Recess does not run this rule of the MCell game "{0}".', game.text),
      game.number,
    );
  }
  const board = /^(\d+)x(\d+)$/.exec(valueOf('BOARD'));
  const grid = board ? `:${valueOf('WRAP') === '1' ? 'T' : 'P'}${board[1]},${board[2]}` : '';
  heading.setRule((named ?? (listed || 'Life')) + grid, tagged('RULE')[0] ?? game);
  tagged('D').forEach(({ text }) => heading.comments.push(text));

  const runs = runsIn(tagged('L'));
  const { rule } = heading;
  const canvas = new Canvas(heading.newStore(), board ? areaOf(rule.grid) : { x: 0n, y: 0n });
  const [shiftX, shiftY] = board ? centringShift(runs, rule.grid) : [0, 0];
  for (const [x, y, length, given] of runs) {
    const state = (isMarked && MARKED_STATES.get(given)) || given;
    // MCell shows a state that its rule does not have as a live cell.
    canvas.addRun(x + shiftX, y + shiftY, length, state < rule.states ? state : 1);
  }
  return heading.finish(canvas.toTree(), 'mcell');
}

/** As in RLE, but the prefixes are a to j, and nothing marks the end. */
function runsIn(lines: Line[]): Run[] {
  const runs: Run[] = [];
  let [x, y] = [0, 0];
  let unfinished = '';
  for (const line of lines) {
    const text = unfinished + line.text.replace(/\s/g, '');
    unfinished = '';
    for (const [run, count, prefix, symbol] of text.matchAll(/(\d{0,9})([a-j]?)([^]|$)/g)) {
      const length = Number(count) || 1;
      if (symbol === '') {
        unfinished ||= run;
      } else if (symbol === '$') {
        [x, y] = [0, y + length];
      } else if (symbol === '.') {
        x += length;
      } else {
        runs.push([x, y, length, atLine(line.number, () => stateOf(prefix!, symbol!, length))]);
        x += length;
      }
    }
  }
  return runs;
}

function stateOf(prefix: string, letter: string, length: number): number {
  if (!/[A-X]/.test(letter) || length > LONGEST_LIVE_RUN) {
    throw new Refusal(
      message('"{0}" is not a run of cells in an MCell file.', `${length}${prefix}${letter}`),
    );
  }
  const numberOf = (text: string): number => (text ? parseInt(text, 36) - 9 : 0);
  return STATES_PER_PREFIX * numberOf(prefix) + numberOf(letter);
}

function centringShift(runs: Run[], board: { width: number; height: number }): [number, number] {
  const shift = (side: number, edges: number[]): number => {
    const extent =
      edges.reduce((most, edge) => Math.max(most, edge), 0) -
      edges.reduce((least, edge) => Math.min(least, edge), Infinity);
    return Math.trunc((side + 1 - extent) / 2);
  };
  const across = shift(
    board.width,
    runs.flatMap(([x, , length]) => [x, x + length]),
  );
  const down = shift(
    board.height,
    runs.flatMap(([, y]) => [y, y + 1]),
  );
  return across > 0 || down > 0 ? [across, down] : [0, 0];
}
