import { message, Refusal } from '../../messages';
import { fitsOnePicture, signsIn } from './signs';

/** A shorter text is searched whole. */
const LONG_TEXT = 2 ** 20;
const BEGINNING = 65_536;
const SAMPLE = 2000;
const HEADER = /\[M2\]|#Life|#MCell|@RULE|\b[xy]\s{0,9}=\s{0,9}[+-]?\d/i;
const RUNS_OR_NUMBERS = /^([\s>/]|[\dbo.A-Xp-z$!*])*\$|^[-+\d\s,;]*$/;
const NO_CELL = /^[#!] ?[A-Za-z].*$|true|false|[,;|[\]{}()"'>/]/gim;

/** Refuses a long text from its first lines, if they hold no header and do not end in cells. */
export function checkBeginning(text: string): void {
  const beginning = text.slice(0, BEGINNING);
  if (text.length <= LONG_TEXT || HEADER.test(beginning)) {
    return;
  }
  const sample = beginning.slice(-SAMPLE);
  const signs = signsIn(beginning.replace(NO_CELL, '').slice(-SAMPLE), 5);
  if (!RUNS_OR_NUMBERS.test(sample) && !fitsOnePicture(signs)) {
    throw new Refusal(message('No pattern was found in the first lines of this long text.'));
  }
}
