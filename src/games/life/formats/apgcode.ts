import { atLine, message, Refusal } from '../../messages';
import { type Cell, extentOf } from '../geometry';
import { LONGEST_APGCODE } from '../limits';
import type { Heading, Reading } from './heading';
import type { Line } from './text';

/** Also as in a Catagolue address, where the rule follows after a slash. */
const APGCODE = /\bx[spq]\d+_([0-9a-z]*)(?:\/([\w-]+))?/g;
/** Codes for objects that are too large, or that grow, do not hold their cells. */
const CELL_FREE_CODE = /^(ov_[spq]\d+|yl\d+_\w+|zz_\w+)$/;
export const STRIP_HEIGHT = 5;

export function readApgcode(lines: Line[], heading: Heading): Reading | undefined {
  const candidates = lines.filter(
    ({ text }) => !/^[#!]/.test(text) && text.length <= LONGEST_APGCODE,
  );
  const found = candidates.flatMap((line) =>
    [...line.text.matchAll(APGCODE)].map((match) => ({ line, match })),
  );
  const [first] = found;
  if (!first) {
    const cellFree = candidates.find(({ text }) => CELL_FREE_CODE.test(text));
    if (cellFree) {
      const reason = message(
        'The apgcode {0} names a pattern but does not hold its cells.',
        cellFree.text,
      );
      throw new Refusal(reason, cellFree.number);
    }
    return undefined;
  }
  const other = found.find(({ match }) => match[1] !== first.match[1]);
  if (other) {
    throw new Refusal(message('There is more than one apgcode. Give one.'), other.line.number);
  }

  const [whole, code = '', rule] = first.match;
  heading.name = whole.split('/')[0];
  if (rule) {
    heading.setRule(rule, first.line);
  }
  const words = lines.map((line) => ({ ...line, text: line.text.replace(APGCODE, ' ') }));
  const isComment = ({ text }: Line): boolean => /^[#!]/.test(text);
  heading.takeRuleFrom(
    words.filter((line) => !isComment(line)),
    words.filter(isComment),
  );
  const cells = atLine(first.line.number, () => cellsOfCode(code));
  const canvas = heading.newCanvas(extentOf(cells));
  cells.forEach(([x, y]) => canvas.addRun(x, y, 1, 1));
  return heading.finish(canvas.toTree(), 'rle');
}

/** Each of `0` to `v` is a column of five cells. `w`, `x` and `y` skip columns, and `z` ends a strip. */
export function cellsOfCode(code: string): Cell[] {
  const cells: Cell[] = [];
  let x = 0;
  let top = 0;
  for (const [symbol] of code.matchAll(/y.?|./g)) {
    if (symbol === 'y') {
      throw new Refusal(message('The apgcode is cut off after a "y".'));
    } else if (symbol === 'z') {
      x = 0;
      top += STRIP_HEIGHT;
    } else if (symbol.startsWith('y')) {
      x += 4 + parseInt(symbol.charAt(1), 36);
    } else if (symbol === 'w' || symbol === 'x') {
      x += symbol === 'w' ? 2 : 3;
    } else {
      for (let row = 0; row < STRIP_HEIGHT; row++) {
        if ((parseInt(symbol, 32) >> row) & 1) {
          cells.push([x, top + row]);
        }
      }
      x++;
    }
  }
  return cells;
}
