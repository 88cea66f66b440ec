// A position or a move log, as it is typed, pasted or saved in a file.
import { message, Refusal } from '../../messages';
import type { Journal } from '../journal';
import { isMoveLog, readMoveLog } from './moveLog';
import { type Position, readPosition } from './position';
import { isVerseReplay, readVerseReplay } from './verseReplay';

/** Of a move log: room for about a million moves. */
export const LONGEST_TEXT = 40 * 2 ** 20;
/** Ten times the largest board in the roomiest drawing. A move log shows what it is within this. */
export const LONGEST_POSITION = 65_536;

/** Judges from the length and the first lines alone, so it takes no time however long the text. */
export function checkGameText(start: string, length: number): void {
  if (length > LONGEST_TEXT) {
    throw new Refusal(
      message('The text is too long: the limit is {0} MB.', LONGEST_TEXT / 2 ** 20),
    );
  }
  const head = start.slice(0, LONGEST_POSITION);
  if (length > LONGEST_POSITION && !isMoveLog(head) && !isVerseReplay(head)) {
    throw new Refusal(
      message('The text is too long for a position, and does not begin like a 2048 move log.'),
    );
  }
}

export function* readGameText(text: string): Generator<void, Journal | Position> {
  checkGameText(text, text.length);
  if (isVerseReplay(text)) {
    return yield* readVerseReplay(text);
  }
  return isMoveLog(text.slice(0, LONGEST_POSITION)) ? yield* readMoveLog(text) : readPosition(text);
}
