import { LONGEST_RULE } from '../limits';
import { notationCalled } from '../rules/names';
import type { Heading, Size } from './heading';
import { isComment, type Line, splitInto } from './text';

/** Spaces are counted, here and below, so that no input makes a search slow. */
const SIZE = /\bx {0,9}= {0,9}([+-]?\d+)[\s,;]{0,9}y {0,9}= {0,9}([+-]?\d+)/i;
const SWAPPED_SIZE = /\by {0,9}= {0,9}\d+[\s,;]{0,9}x {0,9}=/i;
const SETTING = /^[\s,;]{0,20}([a-z]{1,12})\s{0,9}=\s{0,9}/i;
const MOST_WORDS_IN_A_NAME = 4;

export function hasRleHeader({ text }: Pick<Line, 'text'>): boolean {
  const spaced = text.includes('\t') ? text.replaceAll('\t', ' ') : text;
  return SIZE.test(spaced) || SWAPPED_SIZE.test(spaced) || /^rule\s*=/i.test(text);
}

/** Puts back the line breaks of comments and a header that were run together. */
export function unfoldComments(line: Line): Line[] {
  const headerAt = isComment(line) && line.text.includes('!') ? line.text.search(SIZE) : -1;
  if (headerAt < 0) {
    return [line];
  }
  const comments = splitInto(line.text.slice(0, headerAt), / (?=#[A-Za-z])/);
  return [...comments, line.text.slice(headerAt)].map((text) => ({ ...line, text: text.trim() }));
}

/** Reads the header at `lines[index]`, wherever it wraps. Gives the words before it, and the cells after. */
export function readRleHeader(
  lines: Line[],
  index: number,
  heading: Heading,
): { size: Size; lead: Line; body: Line[] } {
  const size = { width: 0, height: 0 };
  let line = lines[index]!;
  const start = line.text.search(/\b(x|y|rule)\s{0,9}=/i);
  const lead = { ...line, text: line.text.slice(0, start) };
  let rest = line.text.slice(start);

  const takeNextLine = (): void => {
    line = lines[++index]!;
    rest = line.text;
  };
  for (;;) {
    const next = lines[index + 1];
    if (/^[\s,;]*$/.test(rest) && next && (next.text === '' || SETTING.test(next.text))) {
      takeNextLine();
      continue;
    }
    const [setting, key = ''] = SETTING.exec(rest) ?? [];
    if (!setting) {
      return {
        size,
        lead,
        body: [{ ...line, text: rest.replace(/^[\s,;]+/, '') }, ...lines.slice(index + 1)],
      };
    }
    rest = rest.slice(setting.length);
    // An empty rule is followed by cells, and a wrapped one by something else.
    if (rest === '' && next && !/^[\dbo.A-X\s]*([$!]|$)/.test(next.text)) {
      takeNextLine();
    }

    const isRule = /^rules?$/i.test(key);
    const value = isRule ? leadingRule(rest) : (/^([+-]?\d+|[^\s,;]*)/.exec(rest)?.[0] ?? '');
    rest = rest.slice(value.length);
    if (isRule && value) {
      heading.setRule(value.replace(/^["']|["']$/g, ''), line);
    } else if (/^[xy]$/i.test(key)) {
      size[/x/i.test(key) ? 'width' : 'height'] = Number(value) || 0;
    }
  }
}

/** The rule at the start of text that may go on with other settings, or with the cells. */
function leadingRule(text: string): string {
  const start = text.slice(0, 2 * LONGEST_RULE);
  const beforeSetting = start.split(/[\s,;]+(?=[a-z]+\s*=)/i)[0]!.replace(/[\s,;]+$/, '');
  const words = beforeSetting.split(/(?<=\S)(?=\s)/);

  for (let count = MOST_WORDS_IN_A_NAME; count > 1; count--) {
    const name = words.slice(0, count).join('');
    if (notationCalled(name.split(':')[0]!) && !name.includes(':')) {
      return name;
    }
  }
  // Cells begin at the first space that stands beside no punctuation of a rule's own.
  const cellsAt = words.findIndex(
    (word, at) => at > 0 && !/[/:,]$/.test(words[at - 1]!) && !/^\s+([/:,]|S\d*$)/.test(word),
  );
  const after = words.slice(cellsAt).join('');
  // A number alone is no run of cells, but part of a name.
  const isCellsNext =
    cellsAt > 0 && /^([\s\dbo.A-Xp-z]*[$!]|[\s\dbo.A-X]*$)/.test(after) && !/^\s*\d+$/.test(after);
  return isCellsNext ? words.slice(0, cellsAt).join('') : beforeSetting;
}
