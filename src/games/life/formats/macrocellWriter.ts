import { formatRule } from '../rules/rule';
import { memoized } from '../tree/measure';
import { LEAF_LEVEL, stateIn } from '../tree/store';
import { PICTURE_LEVEL } from './macrocell';
import type { Pattern } from './pattern';
import { commentLines } from './rleWriter';

/** How each of the 256 rows of eight cells is written. */
const ROW_TEXTS = Array.from({ length: 256 }, (_, cells) => {
  const marks = cells === 0 ? [] : [...cells.toString(2)].reverse();
  return `${marks.map((bit) => (bit === '1' ? '*' : '.')).join('')}$`;
});

export function writeMacrocell({ tree, generation, about }: Pattern): string {
  const { store } = tree;
  const numbers = new Map<string, number>();
  /** Gives the number of a line, and adds the line if it is new. */
  const numberOf = (line: string): number => {
    const number = numbers.get(line) ?? numbers.size + 1;
    numbers.set(line, number);
    return number;
  };
  const writeNode = (level: number, parts: number[]): number =>
    parts.some(Boolean) ? numberOf(`${level} ${parts.join(' ')}`) : 0;

  const writeWithinLeaf = (rows: Uint16Array, level: number, x: number, y: number): number => {
    if (level === 0) {
      return stateIn(rows, x, y);
    }
    if (level === PICTURE_LEVEL && store.planes === 1) {
      const picture = pictureOf(rows, x, y);
      return picture ? numberOf(picture) : 0;
    }
    const half = 1 << (level - 1);
    const parts = [0, 1, 2, 3].map((place) =>
      writeWithinLeaf(rows, level - 1, x + (place & 1) * half, y + (place >> 1) * half),
    );
    return writeNode(level, parts);
  };

  memoized<number>((node, level, recurse) => {
    if (node === 0) {
      return 0;
    }
    return level === LEAF_LEVEL
      ? writeWithinLeaf(store.rowsOf(node), level, 0, 0)
      : writeNode(level, store.quarters(node).map(recurse));
  })(tree.root, tree.level);

  const lines = [
    '[M2] (Recess)',
    `#R ${formatRule(store.rule)}`,
    ...(generation > 0n ? [`#G ${generation}`] : []),
    ...commentLines(about),
    ...numbers.keys(),
  ];
  return `${lines.join('\n')}\n`;
}

/** Empty for an empty square. */
function pictureOf(rows: Uint16Array, x: number, y: number): string {
  let picture = '';
  let blankRows = '';
  for (let row = y; row < y + 8; row++) {
    const cells = (rows[row]! >> x) & 0xff;
    if (cells === 0) {
      blankRows += '$';
    } else {
      picture += blankRows + ROW_TEXTS[cells]!;
      blankRows = '';
    }
  }
  return picture;
}
