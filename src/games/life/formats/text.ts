// From text to clean lines: undoes what editors, mail, chat and web pages do to a pattern.
import { message, Refusal, withCommas } from '../../messages';
import { MOST_LINES } from '../limits';
import { mayHaveMarkup, withoutMarkup } from './markup';

export interface Line {
  /** In the input, from 1. */
  number: number;
  /** Without the space around it. */
  text: string;
  indent: number;
}

/** CR CR LF is what a second conversion to Windows endings leaves. */
const LINE_BREAK = /\r{0,2}\n|[\r\u2028\u2029\u0085\f]/;
const BODY_SOUGHT_WITHIN = 20_000;
const LINE_OF_RUNS = /\n(?=[\do$]*b)[\dbo$]{60,}\r?\n/;
const NOT_IN_A_BODY = [...'!#=>/`~[<"\'\0\f\x1a'];
const NOT_ASCII = /[\u0080-\uffff]/;
/** Mail quoting, and the comment marks of source code. */
const LINE_PREFIX = /^\s*(?:>(?: ?>){0,20}|\/\/+)/;

export interface CleanText {
  lines: Line[];
  /** What stands around a code fence. */
  aside: Line[];
}

export function cleanText(input: string): CleanText {
  const [head, body, tail] = aroundLargeBody(unescapeLineBreaks(input));
  let lines = toLines(head, 1);
  if (body) {
    const number = lines.pop()!.number;
    const tailLines = toLines(tail, number + countLineBreaks(body));
    lines = [...lines, { number, text: body.trimEnd(), indent: 0 }, ...tailLines];
  }
  return mayHaveMarkup(head) || mayHaveMarkup(tail) ? withoutMarkup(lines) : { lines, aside: [] };
}

/** With their quoting and markup, of which a picture may be made. */
export function linesAsTyped(input: string): Line[] {
  return plainLines(input).map((raw, index) => lineOf(raw, index + 1));
}

export function lineOf(raw: string, number: number): Line {
  return { number, text: raw.trim(), indent: raw.length - raw.trimStart().length };
}

export function isComment({ text }: Line): boolean {
  return text.startsWith('#');
}

/** Within the body of a large file, whose lines all end in a line feed. */
export function countLineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
    count++;
  }
  return count;
}

/** Finds whole lines of RLE that need no cleaning. Making a Line of each costs more than reading. */
function aroundLargeBody(text: string): [head: string, body: string, tail: string] {
  const start = text.slice(0, BODY_SOUGHT_WITHIN).search(LINE_OF_RUNS) + 1;
  if (start === 0) {
    return [text, '', ''];
  }
  const end = text.lastIndexOf('\n', start + plainLength(text.slice(start))) + 1;
  return [text.slice(0, start), text.slice(start, end), text.slice(end)];
}

/** Seeking one character, and counting bytes, are many times faster than a regular expression. */
function plainLength(text: string): number {
  const isAscii = new TextEncoder().encode(text).length === text.length;
  const marks = NOT_IN_A_BODY.map((mark) => text.indexOf(mark));
  const found = [...marks, isAscii ? -1 : text.search(NOT_ASCII)].filter((at) => at >= 0);
  return Math.min(text.length, ...found);
}

/** Each piece costs far more memory than its characters, so their number is limited. */
export function splitInto(text: string, separator: RegExp): string[] {
  const pieces = text.split(separator, MOST_LINES + 1);
  if (pieces.length > MOST_LINES) {
    throw new Refusal(
      message('The file is too large: it has over {0} lines or words.', withCommas(MOST_LINES)),
    );
  }
  return pieces;
}

function toLines(text: string, firstNumber: number): Line[] {
  return plainLines(text).map((raw, index) => {
    const unquoted = raw.includes('>') || raw.includes('//') ? raw.replace(LINE_PREFIX, '') : raw;
    return lineOf(unquoted, firstNumber + index);
  });
}

function plainLines(text: string): string[] {
  const plain = text
    // eslint-disable-next-line no-control-regex -- DOS ends a file with Ctrl+Z, and some pad with NUL
    .replace(/[\u200b-\u200d\u2060\ufeff\u00ad\u001a\0]+|[\ufe0e\ufe0f]/g, '')
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, ' ')
    .replace(/[\u2212\u2010\u2011]/g, '-');
  return splitInto(plain, LINE_BREAK);
}

/** A pattern copied from a string in a program has `\n` where its lines ended. */
function unescapeLineBreaks(text: string): string {
  return /[\r\n]/.test(text.trim()) ? text : text.replace(/(\\r)?\\n/g, '\n');
}
