// Writes new cells into a file's text, and leaves what else its author wrote as it was.
import { message, Refusal } from '../../messages';
import { isBounded } from '../rules/grid';
import { writeMacrocell } from './macrocellWriter';
import { type Format, NOTHING_ABOUT, type Pattern } from './pattern';
import { readText } from './read';
import { hasRleHeader } from './rleHeader';
import { writePattern } from './write';

/** Lines that give a format, rule, place or generation, which the writer gives afresh. */
const SETTINGS = [
  /^\s*#(CXRLE\b|Life\s*1\.0|\s*rule\s*[:= ]\s*\S+\s*$)/i,
  /^\s*#([PRrG](?![A-Za-z])|[Rr]\S*\/)/,
  /^\s*!\s?rule\s?[:=]/i,
  /^\s*!(Position|Generation): [-\d ]+$/,
];
/** What a file means anyway, when it says nothing. */
const NEEDLESS_SETTING = /^(#CXRLE Pos=0,0|!Position: 0 0|!Rule: B3\/S23)$/;
const SIGNATURE = /^(\[M2\]|#Life )/;

interface AuthorsText {
  /** The lines to put before the cells. */
  remarks: string[];
  /** All that follows the last cell. */
  trailer: string;
}

/** `formatIfBlank` is for a file that has no pattern yet. */
export function rewritten(text: string, pattern: Pattern, formatIfBlank: Format): string {
  const { machine, rule } = pattern.tree.store;
  const { format, about } = text.trim()
    ? readText(machine, text)
    : { format: formatIfBlank, about: NOTHING_ABOUT };

  if (format === 'macrocell' && /^#FRAME/m.test(text)) {
    throw new Refusal(
      message('This file holds a timeline, and a change would lose its other frames.'),
    );
  }

  const bare = { ...pattern, about: NOTHING_ABOUT };
  const lines = writePattern(bare, format).trimEnd().split('\n');
  const own = lines.filter((line) => isBounded(rule.grid) || !NEEDLESS_SETTING.test(line));
  const start = SIGNATURE.test(own[0]!) || own[0]!.startsWith('#CXRLE') ? 1 : 0;
  const { remarks, trailer } = authorsText(text, format);
  const merged = [...own.slice(0, start), ...remarks, ...own.slice(start)].join('\n') + trailer;

  // Quoting or markup around the old cells could make the new ones read otherwise.
  return readsAs(merged, bare) ? merged : writePattern({ ...pattern, about }, format);
}

function readsAs(text: string, bare: Pattern): boolean {
  try {
    const reading = readText(bare.tree.store.machine, text);
    return writeMacrocell({ ...reading, about: NOTHING_ABOUT }) === writeMacrocell(bare);
  } catch (error) {
    if (error instanceof Refusal) {
      return false;
    }
    throw error;
  }
}

function authorsText(text: string, format: Format): AuthorsText {
  const lines = text.split(/\r\n|\r|\n/);
  return format === 'rle'
    ? authorsTextInRle(lines)
    : { remarks: withProseMarked(lines, format).filter(isRemark), trailer: '\n' };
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
  return SETTINGS.some((setting) => setting.test(line));
}

function isRemark(line: string): boolean {
  return isComment(line) && !isSetting(line);
}

/** It has a letter that is no cell. RLE has many letters for cells, but no spaces between them. */
function isProse(line: string, format: Format): boolean {
  const isRuns = format === 'rle' && /^[\dbo.A-Xp-z$]*(!|$)/.test(line.trim());
  return !isRuns && !SIGNATURE.test(line) && /(?![boOX])\p{L}/u.test(line);
}
