import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { message, Refusal } from '../../messages';
import type { Machine } from '../kernels';
import { type FindRule, NO_RULE_FILES } from '../rules/parse';
import { Tree } from '../tree/tree';
import { readApgcode } from './apgcode';
import { checkBeginning } from './beginning';
import { withoutRuleFiles } from './carriedRule';
import { readDblife } from './dblife';
import { Heading, type Reading } from './heading';
import { readLifeList } from './lifeList';
import { readMacrocell } from './macrocell';
import { hasMarkupOnlyAround, MARKUP_SIGN, withoutFence } from './markup';
import { readMCell } from './mcell';
import { findPicture, isRectangle, type Picture } from './pictureFinder';
import { readPicture } from './plaintext';
import { readBareRle, readRle } from './rle';
import { unfoldComments } from './rleHeader';
import { isSurelyAlive } from './signs';
import { cleanText, type Line, linesAsTyped } from './text';

/** Each gives nothing when the lines are not in its format. The surest signs come first. */
const HEADED_READERS = [readMCell, readMacrocell, readRle, readLifeList, readDblife];

/** How Golly's Lua, Python and Perl scripts begin. The patterns in their strings are only parts. */
const SCRIPT =
  /^(?:local \w+ ?= ?golly\(\)|import golly\b|from (?:golly|glife\S*) import |g_new\()/;

/** Nobody types a larger picture in such signs. */
const LONGEST_TYPED_PICTURE = 100_000;

/** Reads an unpacked file, in whichever format its content shows. It is UTF-8, or has a byte-order mark. */
export function readPattern(machine: Machine, bytes: Uint8Array, findRule?: FindRule): Reading {
  return readText(machine, legacyHookDecode(bytes), findRule);
}

export function readText(machine: Machine, text: string, findRule = NO_RULE_FILES): Reading {
  checkBeginning(text);
  const clean = cleanText(text);
  const { lines: ownLines, files } = withoutRuleFiles(clean.lines);
  const lines = unfoldIfAlone(ownLines);
  const newHeading = (): Heading => new Heading(machine, clean.aside, files, findRule);
  if (lines.some((line) => SCRIPT.test(line.text))) {
    throw new Refusal(
      message(
        'This is a script for Golly, and not a pattern. Run it there, and save what it makes.',
      ),
    );
  }
  if (files.size > 0 && lines.every((line) => line.text === '')) {
    return emptyWorldOf(newHeading());
  }
  for (const reader of HEADED_READERS) {
    const reading = reader(lines, newHeading());
    if (reading) {
      return reading;
    }
  }
  const reading = readHeaderless(lines, pictureOf(text, lines), newHeading);
  if (!reading) {
    throw new Refusal(
      message(
        'No pattern was found. Recess reads RLE, plaintext, Life 1.05 and 1.06, macrocell, MCell and apgcodes.',
      ),
    );
  }
  return reading;
}

/** For a rule file by itself. */
function emptyWorldOf(heading: Heading): Reading {
  heading.takeRuleFrom([]);
  return heading.finish(Tree.empty(heading.newStore()), 'rle');
}

/** Runs and apgcodes come before a lone row, which may be an ornament or a word. */
function readHeaderless(
  lines: Line[],
  picture: Picture | undefined,
  newHeading: () => Heading,
): Reading | undefined {
  const hasRows = picture !== undefined && picture.rows.length > 1;
  const runs = hasRows && isDrawnInRunMarks(picture) ? undefined : readBareRle(lines, newHeading());
  if (runs || !hasRows) {
    return (
      runs ?? readApgcode(lines, newHeading()) ?? (picture && readPicture(picture, newHeading()))
    );
  }
  return readPicture(picture, newHeading()) ?? readApgcode(lines, newHeading());
}

/** Runs in two signs alone, such as `o$` again and again, are told from a picture by their `!`. */
function isDrawnInRunMarks(picture: Picture): boolean {
  const isEnded = picture.lines.some(({ text }) => /^[\dbo$]*!/.test(text));
  return (
    isRectangle(picture) &&
    (picture.signs.includes('!') || (picture.signs.includes('$') && !isEnded))
  );
}

/** A picture may be drawn with the very signs that cleaning takes off. */
function pictureOf(text: string, lines: Line[]): Picture | undefined {
  const cleaned = findPicture(lines);
  if (text.length > LONGEST_TYPED_PICTURE || !MARKUP_SIGN.test(text)) {
    return cleaned;
  }
  const asTyped = linesAsTyped(text);
  const typed = [asTyped, withoutFence(asTyped).lines].map(findPicture).find(isDrawnInMarkup);
  const isQuoted = typed && hasMarkupOnlyAround(typed.rows) && typed.signs.some(isSurelyAlive);
  return typed && !isQuoted ? typed : cleaned;
}

function isDrawnInMarkup(picture: Picture | undefined): boolean {
  const hasMarkup = picture?.signs.some((sign) => MARKUP_SIGN.test(sign));
  return (
    hasMarkup === true && picture !== undefined && picture.rows.length > 1 && isRectangle(picture)
  );
}

function unfoldIfAlone(lines: Line[]): Line[] {
  const [only, another] = lines.filter(({ text }) => text !== '');
  return only && !another ? unfoldComments(only) : lines;
}
