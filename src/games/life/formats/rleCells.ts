import { atLine, message, Refusal, withCommas } from '../../messages';
import { LONGEST_LIVE_RUN, WIDEST_LISTING } from '../limits';
import type { Canvas, Cursor } from '../tree/canvas';
import { unknownState } from './heading';
import { countLineBreaks, isComment, type Line, splitInto } from './text';

/** States 1 to 24 are A to X. A prefix from p to y adds 24 for each letter. */
export const STATES_PER_PREFIX = 24;

const code = (character: string): number => character.charCodeAt(0);

/** Reads the runs of an RLE body onto a canvas. Counts and prefixes may be split between lines. */
export class RleCells implements Cursor {
  x = 0;
  y = 0;
  count = 0;
  private prefix = 0;
  /** The place in the piece being read. */
  private at = 0;

  constructor(private readonly canvas: Canvas) {}

  /** Gives the lines after the closing `!`. */
  read(lines: Line[]): string[] {
    for (let index = 0; index < lines.length; index++) {
      const line = lines[index]!;
      const endAt = isComment(line) ? -1 : this.readLine(line);
      if (endAt >= 0) {
        // One Line can hold many, and a comment with a line break would spoil any file written.
        const rest = lines.slice(index + 1).flatMap(({ text }) => splitInto(text, /[\r\n]+/));
        return [line.text.slice(endAt + 1).trim(), ...rest];
      }
    }
    if (this.count > 0 || this.prefix > 0) {
      const last = lines.findLast(({ text }) => text !== '');
      throw new Refusal(message('The pattern is cut off in the middle of a run.'), last?.number);
    }
    return [];
  }

  /** Gives the place of the closing `!`, or -1. */
  private readLine({ text, number }: Line): number {
    // Short of the capacity, so that a character of several bytes always starts within it.
    const pieceLength = this.canvas.store.kernel.textCapacity() - 4;
    for (let start = 0; start < text.length; start += pieceLength) {
      // One Line can hold many lines of runs.
      const lineNumber = (): number => number + countLineBreaks(text.slice(0, start + this.at));
      if (atLine(lineNumber, () => this.readPiece(text.slice(start, start + pieceLength)))) {
        return start + this.at;
      }
    }
    return -1;
  }

  /** Gives whether it came to the closing `!`. Any character that is not ASCII is an error. */
  private readPiece(piece: string): boolean {
    this.canvas.store.setText(piece);
    for (this.at = 0; this.at < piece.length; this.at++) {
      if (this.prefix === 0) {
        this.at = this.canvas.addShortRuns(this.at, piece.length, this);
      }
      if (piece.charAt(this.at) === '!') {
        return true;
      }
      this.readCharacter(piece.charAt(this.at));
    }
    return false;
  }

  private readCharacter(character: string): void {
    const { rule } = this.canvas.store;
    if (character >= '0' && character <= '9') {
      this.count = this.count * 10 + Number(character);
    } else if (character === '$') {
      this.y += this.takeCount();
      this.x = 0;
    } else if (character === '.' || character === 'b') {
      this.x += this.takeCount();
    } else if (character >= 'A' && character <= 'X') {
      const state = this.prefix * STATES_PER_PREFIX + code(character) - code('A') + 1;
      if (state >= rule.states) {
        throw unknownState(state, rule);
      }
      this.prefix = 0;
      this.addRun(this.takeCount(), state);
    } else if (character === 'o' || (rule.states === 2 && /[xyz*]/.test(character))) {
      this.addRun(this.takeCount(), 1);
    } else if (rule.states > 2 && character >= 'p' && character <= 'y' && this.prefix === 0) {
      this.prefix = code(character) - code('p') + 1;
    } else if (/[^ \t\r\n]/.test(character)) {
      throw new Refusal(
        message(
          '"{0}" does not belong in an RLE pattern. If the pattern has ended, end it with "!".',
          character,
        ),
      );
    }
  }

  private addRun(length: number, state: number): void {
    if (length > LONGEST_LIVE_RUN) {
      throw new Refusal(
        message(
          'A run of {0} cells is too long: the limit is {1}.',
          length,
          withCommas(LONGEST_LIVE_RUN),
        ),
      );
    }
    this.canvas.addRun(this.x, this.y, length, state);
    this.x += length;
  }

  private takeCount(): number {
    const count = this.count || 1;
    if (count > WIDEST_LISTING) {
      throw new Refusal(message('A run is too long: cells may lie at most 2^50 apart.'));
    }
    if (this.prefix > 0) {
      throw new Refusal(message('A letter from p to y must be followed by one from A to X.'));
    }
    this.count = 0;
    return count;
  }
}
