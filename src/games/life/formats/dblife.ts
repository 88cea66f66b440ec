// David Bell's dblife: plaintext in which a count may stand before a dot or an O.
import { atLine, message, Refusal } from '../../messages';
import { LONGEST_LIVE_RUN } from '../limits';
import type { Heading, Reading } from './heading';
import type { Line } from './text';

/** Such as `5k10h@!`, which moves the program's cursor. */
const COMMAND = /^(?=.*@)[\dhjkl@!]+$/;

export function readDblife(lines: Line[], heading: Heading): Reading | undefined {
  const isComment = ({ text }: Line): boolean => text.startsWith('!');
  const isRow = ({ text }: Line): boolean => /^[\d.O]*$/.test(text) && !/\d$/.test(text);
  const others = lines.filter((line) => !isComment(line) && !COMMAND.test(line.text));
  const rows = others.slice(
    Math.max(
      0,
      others.findIndex(({ text }) => text !== ''),
    ),
  );
  const isMarked = others.length < lines.length && rows.some(({ text }) => /\d/.test(text));
  if (!isMarked || !rows.every(isRow) || !rows.some(({ text }) => text.includes('O'))) {
    return undefined;
  }
  const comments = lines.filter(isComment);
  comments.forEach((line) => heading.readComment(line));
  heading.takeRuleFrom([], comments);

  const canvas = heading.newCanvas({ width: 0, height: 0 });
  for (const [y, row] of rows.entries()) {
    let x = 0;
    for (const [run, count, sign] of row.text.matchAll(/(\d*)([.O])/g)) {
      const length = Number(count) || 1;
      if (length > LONGEST_LIVE_RUN) {
        throw new Refusal(message('The run "{0}" is too long.', run), row.number);
      }
      if (sign === 'O') {
        atLine(row.number, () => canvas.addRun(x, y, length, 1));
      }
      x += length;
    }
  }
  const rowLines = new Set(lines.filter((line) => !isComment(line)).map(({ number }) => number));
  return { ...heading.finish(canvas.toTree(), 'plaintext'), rowLines };
}
