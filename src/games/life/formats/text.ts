// From text to clean lines: undoes what editors, mail, chat and web pages do to a pattern.
import { message, Refusal } from '../../messages';
import { MOST_LINES } from '../limits';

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
const ANY_MARKUP = /[`~[<"'“‘„«]/;
const FENCE = /^(`{3,}|~{3,})[\w-]*$|^\[\/?code(=\w*)?\]$|^<\/?(pre|code)>$/i;
const OPENING_MARKUP = /^(?:`+(?:(?:rle|text|life|cells)\s)?|\[code\]|<pre>|<code>|["'“‘„«]){1,9}/i;
const CLOSING_MARKUP = ['`', '"', "'", '”', '’', '“', '»', '[/code]', '</pre>', '</code>'];
/** Mail quoting, and the comment marks of source code. */
const LINE_PREFIX = /^\s*(?:>(?: ?>){0,20}|\/\/+)/;

export function cleanLines(input: string): Line[] {
  const [head, body, tail] = aroundLargeBody(unescapeLineBreaks(input));
  let lines = toLines(head, 1);
  if (body) {
    const number = lines.pop()!.number;
    const tailLines = toLines(tail, number + countLineBreaks(body));
    lines = [...lines, { number, text: body.trimEnd(), indent: 0 }, ...tailLines];
  }
  return ANY_MARKUP.test(head) || ANY_MARKUP.test(tail) ? insideFence(lines) : lines;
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
      message('The file is too large: it has over {0} lines or words.', MOST_LINES),
    );
  }
  return pieces;
}

function toLines(text: string, firstNumber: number): Line[] {
  const plain = text
    // eslint-disable-next-line no-control-regex -- DOS ends a file with Ctrl+Z, and some pad with NUL
    .replace(/[\u200b-\u200d\u2060\ufeff\u00ad\u001a\0]+/g, '')
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, ' ')
    .replace(/[\u2212\u2010\u2011]/g, '-');
  return splitInto(plain, LINE_BREAK).map((raw, index) => toLine(raw, firstNumber + index));
}

function toLine(raw: string, number: number): Line {
  const unquoted = raw.includes('>') || raw.includes('//') ? raw.replace(LINE_PREFIX, '') : raw;
  const text = unquoted.trim();
  const indent = unquoted.length - unquoted.trimStart().length;
  return { number, text, indent };
}

/** What stands in the first code fence, if there is one, and without quote marks around it. */
function insideFence(lines: Line[]): Line[] {
  const [opening, closing] = lines.flatMap(({ text }, index) => (FENCE.test(text) ? index : []));
  const isPair = opening !== undefined && closing !== undefined;
  const inside = isPair ? lines.slice(opening + 1, closing) : lines;
  return withoutQuoteMarks(inside.filter(({ text }) => !FENCE.test(text)));
}

function withoutQuoteMarks(lines: Line[]): Line[] {
  let isOpen = false;
  return lines.map((line) => {
    const opened = isOpen ? line.text : line.text.replace(OPENING_MARKUP, '');
    isOpen ||= opened !== line.text;
    const text = isOpen ? withoutClosingMarkup(opened) : opened;
    isOpen &&= text === opened || /^[#!]/.test(text);
    return text === line.text ? line : { ...line, text: text.trim() };
  });
}

function withoutClosingMarkup(text: string): string {
  let end = /[,;]$/.test(text) ? text.length - 1 : text.length;
  const markBefore = (): string | undefined =>
    CLOSING_MARKUP.find((mark) => text.endsWith(mark, end));
  if (!markBefore()) {
    return text;
  }
  for (let mark = markBefore(); mark; mark = markBefore()) {
    end -= mark.length;
  }
  return text.slice(0, end);
}

/** A pattern copied from a string in a program has `\n` where its lines ended. */
function unescapeLineBreaks(text: string): string {
  return /[\r\n]/.test(text.trim()) ? text : text.replace(/(\\r)?\\n/g, '\n');
}
