// Takes off the code fences and quote marks that chat, forums and programs put round a pattern.
import type { Line } from './text';

const ANY_MARKUP = /[`~[<"'“‘„«]/;
const FENCE = /^(`{3,}|~{3,})[\w-]*$|^\[\/?code(=\w*)?\]$|^<\/?(pre|code)>$/i;
const OPENING_MARKUP = /^(?:`+(?:(?:rle|text|life|cells)\s)?|\[code\]|<pre>|<code>|["'“‘„«]){1,9}/i;
const CLOSING_MARKUP = ['`', '"', "'", '”', '’', '“', '»', '[/code]', '</pre>', '</code>'];

export function mayHaveMarkup(text: string): boolean {
  return ANY_MARKUP.test(text);
}

/** What stands in the first code fence, if there is one, and without quote marks around it. */
export function withoutMarkup(lines: Line[]): Line[] {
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
