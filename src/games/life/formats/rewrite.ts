// Writes new cells into a file's text, and leaves what else its author wrote as it was.
import { message, Refusal } from '../../messages';
import type { Machine } from '../kernels';
import { isBounded } from '../rules/grid';
import { type FindRule, NO_RULE_FILES } from '../rules/parse';
import { formatRule } from '../rules/rule';
import type { Reading } from './heading';
import { writePacked } from './packed';
import { type About, type Format, NOTHING_ABOUT, type Pattern } from './pattern';
import { suitsPlaintext } from './plaintextWriter';
import { readText } from './read';
import { hasRleHeader } from './rleHeader';
import { creditIn, settingIn } from './settings';
import { writeCells, writePattern } from './write';

/** What a file means anyway, when it says nothing. */
const NEEDLESS_SETTING = /^(#CXRLE Pos=0,0|!Position: 0 0|!Rule: B3\/S23)$/;
const SIGNATURE = /^(\[M2\]|#Life\s*1\.0)/i;

interface AuthorsText {
  /** The lines to put before the cells. */
  remarks: string[];
  /** All that follows the last cell. */
  trailer: string;
}

/** `formatIfBlank` is for a file that has no pattern yet. */
export function rewritten(
  text: string,
  pattern: Pattern,
  formatIfBlank: Format,
  machine = pattern.tree.store.machine,
  findRule = NO_RULE_FILES,
): string {
  const { rule } = pattern.tree.store;
  const old = text.trim() ? readText(machine, text, findRule) : undefined;
  const format = old?.format ?? formatIfBlank;
  if (format === 'mcell') {
    throw new Refusal(message('Recess does not write MCell files. Export the pattern as RLE.'));
  }
  const bare = { ...pattern, about: NOTHING_ABOUT };
  const lines = writeCells(bare, format).trimEnd().split('\n');

  if (format === 'macrocell' && /^#FRAME/m.test(text)) {
    throw new Refusal(
      message('This file holds a timeline, and a change would lose its other frames.'),
    );
  }
  const isNewRule = !old || formatRule(old.tree.store.rule) !== formatRule(rule);
  if (format === 'plaintext' && isNewRule && !suitsPlaintext(rule)) {
    throw new Refusal(
      message(
        'Other programs run plaintext under B3/S23, and not {0}. Export the pattern as RLE.',
        formatRule(rule),
      ),
    );
  }

  const { remarks, trailer } = authorsText(text, format, old);
  const { isRenamed, name, author } = pattern.about;
  const kept = isRenamed ? withCredits(remarks, pattern.about, format) : remarks;
  const merged = (own: string[]): string => {
    const start = SIGNATURE.test(own[0]!) || own[0]!.startsWith('#CXRLE') ? 1 : 0;
    return [...own.slice(0, start), ...kept, ...own.slice(start)].join('\n') + trailer;
  };
  const short = lines.filter((line) => isBounded(rule.grid) || !NEEDLESS_SETTING.test(line));
  // A remark may name another rule, and quoting around the old cells could make the new ones read otherwise.
  const faithful = [merged(short), merged(lines)].find((candidate) =>
    readsAs(candidate, bare, machine, findRule),
  );
  const about = { ...(old?.about ?? NOTHING_ABOUT), ...(isRenamed && { name, author }) };
  return faithful ?? writePattern({ ...pattern, about }, format);
}

/** The name and the author stay where they stood, or else come first. */
function withCredits(remarks: string[], about: About, format: Format): string[] {
  const marks =
    format === 'plaintext' ? { name: '!Name:', author: '!Author:' } : { name: '#N', author: '#O' };
  const lines = [...remarks];
  for (const kind of ['author', 'name'] as const) {
    const at = lines.findIndex((line) => creditIn(line.trim())?.kind === kind);
    const nameAt = lines.findIndex((line) => creditIn(line.trim())?.kind === 'name');
    const own = about[kind] === undefined ? [] : [`${marks[kind]} ${about[kind]}`];
    lines.splice(at < 0 ? nameAt + 1 : at, at < 0 ? 0 : 1, ...own);
  }
  return lines;
}

function readsAs(text: string, bare: Pattern, machine: Machine, findRule: FindRule): boolean {
  try {
    const reading = readText(machine, text, findRule);
    const [found, wanted] = [writePacked({ ...reading, about: NOTHING_ABOUT }), writePacked(bare)];
    return found.length === wanted.length && found.every((byte, at) => byte === wanted[at]);
  } catch (error) {
    if (error instanceof Refusal) {
      return false;
    }
    throw error;
  }
}

function authorsText(text: string, format: Format, old: Reading | undefined): AuthorsText {
  const lines = text.split(/\r\n|\r|\n/).filter((_, at) => !old?.rowLines?.has(at + 1));
  return format === 'rle'
    ? authorsTextInRle(lines)
    : {
        remarks: withProseMarked(lines, format).filter(
          (line) => isRemark(line) && !startsBlock(line),
        ),
        trailer: '\n',
      };
}

function authorsTextInRle(lines: string[]): AuthorsText {
  const headerAt = lines.findIndex((line) => !isComment(line) && hasRleHeader({ text: line }));
  const hasHeader = headerAt >= 0;
  const endsCells = (line: string): boolean =>
    /^(?!\s*#).*!/.test(line) && (hasHeader || /[\dbo$A-X]!|^\s*!/.test(line));
  const endAt = lines.findIndex((line, at) => at >= headerAt && endsCells(line));

  const beforeEnd = endAt < 0 ? lines : lines.slice(0, endAt);
  const remarks = hasHeader
    ? beforeEnd.filter((line, at) => (at < headerAt ? !isSetting(line) : isRemark(line)))
    : withProseMarked(beforeEnd, 'rle').filter(isRemark);
  if (endAt < 0) {
    return { remarks, trailer: '\n' };
  }
  const rest = lines.slice(endAt).join('\n');
  return { remarks, trailer: rest.slice(rest.indexOf('!') + 1) };
}

/** A note without a mark gets one, since it may no longer stand where the reader passes over it. */
function withProseMarked(lines: string[], format: Format): string[] {
  const mark = format === 'plaintext' ? '!' : '#C ';
  return lines.map((line) => (isProse(line, format) && !isComment(line) ? mark + line : line));
}

function isComment(line: string): boolean {
  return /^\s*[#!]/.test(line);
}

function isSetting(line: string): boolean {
  return SIGNATURE.test(line.trim()) || (isComment(line) && settingIn(line.trim()) !== undefined);
}

/** In Life 1.05 a `#P` needs no numbers. */
function startsBlock(line: string): boolean {
  return /^\s*#P\s*([-+\d]|$)/.test(line);
}

function isRemark(line: string): boolean {
  return isComment(line) && !isSetting(line);
}

/** It has a letter that is no cell. A picture's rows are gone already. RLE has many letters for cells, but no spaces between them. */
function isProse(line: string, format: Format): boolean {
  const isRuns = format === 'rle' && /^[\dbo.A-Xp-z$]*(!|$)/.test(line.trim());
  const hasWords = format === 'plaintext' ? /[\p{L}\p{N}]/u : /(?![boOX])\p{L}/u;
  return !isRuns && !SIGNATURE.test(line) && hasWords.test(line);
}
