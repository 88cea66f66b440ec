// Text that someone selected in an editor: a pattern if it looks like one, and otherwise a picture.
import type { Machine } from '../kernels';
import type { FindRule } from '../rules/parse';
import { Heading, type Reading } from './heading';
import { findPicture, isRectangle, widthOf } from './pictureFinder';
import { readText } from './read';
import { deadSignOf } from './signs';
import { lineOf, splitInto } from './text';

/** What starts every line of a comment, in the languages whose marks the readers do not know. */
const COMMENT_MARKS = [/^\s*#+(?= |$)/, /^\s*\*(?= |$)/, /^\s*(--|;+|%+)/];
const SIGNATURE = /^[ \t]*\[M2\]|#Life\s?1\.0[56]|#MCell|^\W{0,9}x ?= ?\d+, ?y ?= ?\d+, ?rule ?=/m;
const APGCODE = /\bx[spq]\d+_[0-9a-z]/;
const ROW = /^[.O*]{2,}$/;

export function readSelection(
  machine: Machine,
  text: string,
  tabSize: number,
  findRule?: FindRule,
): Reading {
  const lines = splitInto(text, /\r\n|\r|\n/);
  // The first column of a picture may look like a comment mark.
  const bare = hasPicture(lines) ? lines : patternLinesOf(lines);
  if (!looksLikePattern(bare) && !hasPicture(bare)) {
    return charactersAsCells(machine, lines, tabSize);
  }
  // Without a header, the code around the runs is put out of their way. It may name the rule.
  const whole = bare.join('\n');
  const runs =
    !whole.trim().includes('\n') && !SIGNATURE.test(whole)
      ? wordsOf(whole).find(isRuns)
      : undefined;
  return readText(
    machine,
    runs ? `${whole.replace(runs, ' ').replace(/["'`]/g, ' ')}\n${runs}` : whole,
    findRule,
  );
}

/** A string in a program has `\n` where its lines end. */
function patternLinesOf(lines: string[]): string[] {
  const [only, another] = lines.filter((line) => line.trim() !== '');
  const literal = another ? undefined : only?.split(/["'`]/).find((part) => part.includes('\\n'));
  return literal?.split(/(?:\\r)?\\n/) ?? withoutCommentMarks(lines);
}

function wordsOf(text: string): string[] {
  return splitInto(text, /[\s"'`]+/);
}

function withoutCommentMarks(lines: string[]): string[] {
  const inside = lines.filter((line) => !/^\s*(\/\*+|\*+\/)\s*$/.test(line));
  const filled = inside.filter((line) => line.trim() !== '');
  // A selection often starts after the first line's mark.
  const marked = filled.length > 1 ? filled.slice(1) : filled;
  const mark = COMMENT_MARKS.find((start) => marked.every((line) => start.test(line)));
  return mark ? inside.map((line) => line.replace(mark, '')) : inside;
}

/** Stricter than the readers, which may take for granted that they were given a pattern. */
function looksLikePattern(lines: string[]): boolean {
  const text = lines.join('\n');
  const words = wordsOf(text);
  const data = lines
    .map((line) => line.replace(/^\s*\/\/+/, '').trim())
    .filter((line) => line !== '' && !/^[#!]/.test(line));
  const rows = data.filter((line) => ROW.test(line) && /[O*]/.test(line));
  return (
    SIGNATURE.test(text) ||
    (data.length === 1 && APGCODE.test(text)) ||
    words.some(isRuns) ||
    (rows.length > 0 && data.every((line) => /^[.O*]+$/.test(line)))
  );
}

/** A rectangle in two signs, of which one is plainly the dead one. */
function hasPicture(lines: string[]): boolean {
  const picture = findPicture(lines.map((text, at) => lineOf(text, at + 1)));
  if (picture?.signs.length !== 2 || picture.rows.length < 2 || widthOf(picture.rows[0]!) < 2) {
    return false;
  }
  return isRectangle(picture) && deadSignOf(picture.signs) !== undefined;
}

/** `bob$` and `boo!` could be code or prose. With a count, or both marks, it is RLE. */
function isRuns(word: string): boolean {
  const signs = [/\d[bo]/, /[bo\d]\$/, /!$/].filter((sign) => sign.test(word));
  return /^[\dbo][\dbo$]*!?$/.test(word) && word.includes('o') && signs.length >= 2;
}

function charactersAsCells(machine: Machine, lines: string[], tabSize: number): Reading {
  const heading = new Heading(machine);
  const canvas = heading.newCanvas({ width: 0, height: 0 });
  for (const [y, line] of lines.entries()) {
    let x = 0;
    for (const character of line) {
      if (/\S/.test(character)) {
        canvas.addRun(x, y, 1, 1);
      }
      x += character === '\t' ? tabSize - (x % tabSize) : 1;
    }
  }
  return heading.finish(canvas.toTree(), 'rle');
}
