// A rule file that travels with its pattern: after the cells of an RLE, as Golly and LifeViewer
// have it, or in a macrocell file as comments that they pass over.
import type { Rule } from '../rules/rule';
import type { Format } from './pattern';
import { hasRleHeader } from './rleHeader';
import type { Line } from './text';

const RULE_START = /^(?:#T )?@RULE\s+(\S+)/;
const MACROCELL_MARK = /^#T( |$)/;

/** Takes the rule files out of a text. They are given by name. */
export function withoutRuleFiles(lines: Line[]): { lines: Line[]; files: Map<string, string> } {
  const start = lines.findIndex(({ text }) => RULE_START.test(text));
  if (start < 0) {
    return { lines, files: new Map() };
  }
  const end = endOfRules(lines, start);
  const texts = lines.slice(start, end).map(({ text }) => text.replace(MACROCELL_MARK, ''));
  const files = texts.join('\n').split(/^(?=@RULE[ \t]+\S)/m);
  return {
    lines: [...lines.slice(0, start), ...lines.slice(end)],
    files: new Map(files.map((file) => [RULE_START.exec(file)?.[1] ?? '', file])),
  };
}

/** Adds the rule's file, if it has one, to what a writer gave. */
export function withRuleFile(text: string, { file }: Rule, format: Format): string {
  if (file === undefined || (format !== 'rle' && format !== 'macrocell')) {
    return text;
  }
  return format === 'macrocell' ? text + file.replace(/^(?=[^])/gm, '#T ') : `${text}\n${file}`;
}

function endOfRules(lines: Line[], start: number): number {
  const firstAfter = (place: number, isEnd: (line: Line) => boolean): number => {
    const end = lines.findIndex((line, at) => at > place && isEnd(line));
    return end < 0 ? lines.length : end;
  };
  if (MACROCELL_MARK.test(lines[start]!.text)) {
    return firstAfter(start, ({ text }) => !MACROCELL_MARK.test(text));
  }
  // A rule may come before its pattern. A pattern within the rule's description is only an example.
  const isHeader = (line: Line): boolean => !line.text.startsWith('#') && hasRleHeader(line);
  const lastSectionAt = lines.findLastIndex(({ text }) => text.startsWith('@'));
  return lines.slice(0, start).some(isHeader) ? lines.length : firstAfter(lastSectionAt, isHeader);
}
