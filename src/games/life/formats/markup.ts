// Takes off the code fences and quote marks that chat, forums and programs put round a pattern.
import type { CleanText, Line } from './text';

const ANY_MARKUP = /[`~[<"'“‘„«]/;
const FENCE = /^(`{3,}|~{3,})[\w-]*$|^\[\/?code(=\w*)?\]$|^<\/?(pre|code)>$/i;
const OPENING_MARKUP = /^(?:`+(?:(?:rle|text|life|cells)\s)?|\[code\]|<pre>|<code>|["'“‘„«]){1,9}/i;
const CLOSING_MARKUP = ['`', '"', "'", '”', '’', '“', '»', '[/code]', '</pre>', '</code>'];

/** What cleaning may take for quoting, or for a code fence. */
export const MARKUP_SIGN = /[>/`~"'“”‘’„«»]/;
/** Its quote marks tell where each row of a picture begins and ends. */
const LIST_OF_STRINGS = /\[["']/;

/** Whether it stands only where quoting would: round all of the lines, or before or round each. */
export function hasMarkupOnlyAround(lines: Line[]): boolean {
  const marks = `${MARKUP_SIGN.source}+`;
  const edges = new RegExp(`^${marks}|${marks}$`, 'g');
  const texts = lines.map(({ text }) => text);
  const frameOf = (text: string): string => text.replace(text.replace(edges, ''), ' ');
  const isBare = (text: string): boolean => !MARKUP_SIGN.test(text.replace(edges, ''));
  const whole = texts.join('\n');
  const isFramed = isBare(whole) && whole.match(edges)?.length === 2;
  return isFramed || texts.every((text) => isBare(text) && frameOf(text) === frameOf(texts[0]!));
}

export function mayHaveMarkup(text: string): boolean {
  return ANY_MARKUP.test(text);
}

/** What stands in the first code fence, if there is one, and what stands around it. */
export function withoutFence(lines: Line[]): CleanText {
  const [opening, closing] = lines.flatMap(({ text }, index) => (FENCE.test(text) ? index : []));
  const isPair = opening !== undefined && closing !== undefined;
  const inside = isPair ? lines.slice(opening + 1, closing) : lines;
  const aside = isPair ? [...lines.slice(0, opening), ...lines.slice(closing + 1)] : [];
  return { lines: inside.filter(({ text }) => !FENCE.test(text)), aside };
}

export function withoutMarkup(input: Line[]): CleanText {
  const { lines, aside } = withoutFence(input);
  const whole = lines.map(({ text }) => text).join('');
  const isList = !whole.includes('$') && LIST_OF_STRINGS.test(whole);
  return { lines: isList ? lines : withoutQuoteMarks(lines), aside };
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
