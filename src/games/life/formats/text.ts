// From bytes to clean lines: undoes what editors, mail, chat and web pages do to a pattern.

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
const NOT_IN_A_BODY = /[!#=>/`~[<"'“”‘’„«»]/;
const ANY_MARKUP = /[`~[<"'“‘„«]/;
const FENCE = /^(`{3,}|~{3,})[\w-]*$|^\[\/?code(=\w*)?\]$|^<\/?(pre|code)>$/i;
const OPENING_MARKUP = /^(?:`+(?:(?:rle|text|life|cells)\s)?|\[code\]|<pre>|<code>|["'“‘„«])+/i;
const CLOSING_MARKUP = ['`', '"', "'", '”', '’', '“', '»', '[/code]', '</pre>', '</code>'];
/** Mail quoting, and the comment marks of source code. */
const LINE_PREFIX = /^\s*(?:>(?: ?>)*|\/\/+)/;

export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) {
    return new TextDecoder(utf16).decode(bytes);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export function cleanLines(input: string): Line[] {
  const text = unescapeLineBreaks(input)
    // eslint-disable-next-line no-control-regex -- DOS ends a file with Ctrl+Z, and some pad with NUL
    .replace(/[\u200b-\u200d\u2060\ufeff\u00ad\u001a\0]/g, '')
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, ' ')
    .replace(/[\u2212\u2010\u2011]/g, '-');
  const lines = splitLines(text);
  return ANY_MARKUP.test(text) ? insideFence(lines) : lines;
}

export function isComment({ text }: Line): boolean {
  return text.startsWith('#');
}

export function countLineBreaks(text: string): number {
  return text.split(LINE_BREAK).length - 1;
}

/** The body of a large RLE file stays one Line, since making many costs more than reading them. */
function splitLines(text: string): Line[] {
  const start = text.slice(0, BODY_SOUGHT_WITHIN).search(LINE_OF_RUNS) + 1;
  const markAt = start > 0 ? text.slice(start).search(NOT_IN_A_BODY) : 0;
  const end = text.lastIndexOf('\n', markAt < 0 ? text.length : start + markAt);
  if (start === 0 || end < start) {
    return toLines(text, 1);
  }
  const head = toLines(text.slice(0, start), 1).slice(0, -1);
  const body = { number: head.length + 1, text: text.slice(start, end), indent: 0 };
  const tailNumber = body.number + countLineBreaks(text.slice(start, end + 1));
  return [...head, body, ...toLines(text.slice(end + 1), tailNumber)];
}

function toLines(text: string, firstNumber: number): Line[] {
  return text.split(LINE_BREAK).map((raw, index) => toLine(raw, firstNumber + index));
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

/** By the byte-order mark, or by the zero that UTF-16 gives every ASCII character. */
function utf16Order([first, second, third, fourth]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && fourth === 0)) {
    return 'utf-16le';
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0)) {
    return 'utf-16be';
  }
  return undefined;
}
