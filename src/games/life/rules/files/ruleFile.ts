// Golly's .rule files, and the older .table and .tree files, which are one section each.
import { str as checksumOf } from 'crc-32';
import { message, Refusal } from '../../../messages';
import { checkRuleFileSize } from '../../limits';
import { UNBOUNDED } from '../grid';
import { type Legend, RANGE_ONE_ENGINES, type Rule } from '../rule';
import { ruleOfTable, tableWhere } from '../tables';
import { readLegend } from './legend';
import type { Automaton, RuleLine } from './section';
import { readTable } from './table';
import { readTree } from './tree';

const SECTION_START = /^@([A-Z]+)/;

/** A world's copies are each read from its rule file again, which must not cost that each time. */
let latest: Rule | undefined;

/** Gives nothing for a file that has only colours or icons. */
export function readRuleFile(name: string, text: string): Rule | undefined {
  checkRuleFileSize(name, text.length);
  if (latest?.name === name && latest.file === text) {
    return latest;
  }
  const lines = asRuleFile(name, text.trim().split(/\r{0,2}\n|\r/));
  const sections = sectionsOf(lines);
  const kind = [...sections.keys()].find((key) => key === 'TABLE' || key === 'TREE');
  if (!kind) {
    return undefined;
  }
  const section = { name, lines: sections.get(kind)! };
  const automaton = kind === 'TABLE' ? readTable(section) : readTree(section);
  const { states } = automaton;
  const legend = readLegend(sections.get('COLORS') ?? [], sections.get('NAMES') ?? [], states);
  // Only what the rule does counts, so that a copy with other line ends or remarks is the same rule.
  const checksum = checksumOf(section.lines.map((line) => line.text).join('\n'));
  latest = { ...ruleOfAutomaton(name, automaton, legend), checksum, file: withoutIcons(lines) };
  return latest;
}

export function ruleOfAutomaton(name: string, automaton: Automaton, legend: Legend): Rule {
  const { states, neighbourhood, next } = automaton;
  if (next(new Uint8Array(9)) !== 0) {
    throw new Refusal(
      message('The rule {0} changes empty space, which a rule table may not do.', name),
    );
  }
  if (states === 2) {
    const statesOf = (cells: number): Uint8Array =>
      new Uint8Array(9).map((_, at) => (cells >> at) & 1);
    const table = tableWhere((cells) => next(statesOf(cells)) === 1);
    return { ...ruleOfTable(name, table, neighbourhood), legend };
  }
  return {
    name,
    grid: UNBOUNDED,
    family: 'table',
    states,
    lattice: neighbourhood.lattice,
    legend,
    method: { kind: 'lookup', next, neighbourhood },
    engines: RANGE_ONE_ENGINES,
    background: 'dead',
  };
}

/** Under the name by which it was found, and with a heading if it is a bare table or tree. */
function asRuleFile(name: string, untrimmed: string[]): string[] {
  const lines = untrimmed.map((line) => line.trim());
  const isTree = lines.some((line) => line.startsWith('num_states'));
  const isBare = !lines.some((line) => SECTION_START.test(line));
  const rest = lines[0]!.startsWith('@RULE') ? lines.slice(1) : lines;
  return [`@RULE ${name}`, ...(isBare ? [isTree ? '@TREE' : '@TABLE'] : []), ...rest];
}

/** Of two sections of one kind, the first counts. */
function sectionsOf(lines: string[]): Map<string, RuleLine[]> {
  const sections = new Map<string, RuleLine[]>();
  let open: RuleLine[] = [];
  for (const [at, line] of lines.entries()) {
    const kind = SECTION_START.exec(line)?.[1];
    const text = line.split('#', 1)[0]!.trim();
    if (kind) {
      open = [];
      sections.set(kind, sections.get(kind) ?? open);
    } else if (text !== '') {
      open.push({ number: at + 1, text });
    }
  }
  return sections;
}

/** Recess draws no icons, and they are most of many a file. */
function withoutIcons(lines: string[]): string {
  let isIcons = false;
  const kept = lines.filter((line) => {
    isIcons = SECTION_START.test(line) ? line.startsWith('@ICONS') : isIcons;
    return !isIcons;
  });
  return `${kept.join('\n').trimEnd()}\n`;
}
