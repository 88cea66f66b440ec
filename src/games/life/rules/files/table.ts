// A rule table: a list of transitions, of which the first that fits a cell gives its next state.
import { message, Refusal, withCommas } from '../../../messages';
import { MOST_STATES, MOST_TRANSITIONS } from '../../limits';
import { HEXAGONAL, MOORE, type Neighbourhood, VON_NEUMANN } from '../neighbourhoods';
import { type Entry, type Term, transitionOf } from './matching';
import {
  type Automaton,
  lacking,
  notUnderstood,
  numberBelow,
  type RuleLine,
  type Section,
} from './section';

interface Layout {
  neighbourhood: Neighbourhood;
  /** The places of a transition's neighbours, in the order in which it lists them. */
  ring: readonly number[];
  /** The numbers of rotations that its symmetries may have. */
  rotations: number[];
}

const LAYOUTS = new Map<string, Layout>([
  ['moore', { neighbourhood: MOORE, ring: MOORE.ring, rotations: [1, 2, 4, 8] }],
  ['vonneumann', { neighbourhood: VON_NEUMANN, ring: VON_NEUMANN.ring, rotations: [1, 2, 4] }],
  ['hexagonal', { neighbourhood: HEXAGONAL, ring: HEXAGONAL.ring, rotations: [1, 2, 3, 6] }],
  ['onedimensional', { neighbourhood: VON_NEUMANN, ring: [3, 5], rotations: [1] }],
]);

const SETTING = /^(n_states|neighbou?rhood|symmetries)\s*[:=]\s*(\S*)/i;
const VARIABLE = /^var\s+([^\s={},]+)\s*=?\s*(.*)$/i;
const SYMMETRY = /^(?:none|(?:rotate(\d))?(reflect(?:_horizontal)?)?)$/;
/** A set in braces, or a word. */
const TERM = /\{[^{}]*\}|[^\s,]+/g;

export function readTable(section: Section): Automaton {
  const settings = new Map<string, string>();
  for (const { text } of section.lines) {
    const [, key, value] = SETTING.exec(text) ?? [];
    if (key) {
      settings.set(key.toLowerCase().replace('bour', 'bor'), value!.toLowerCase());
    }
  }
  const states = numberBelow(settings.get('n_states') ?? '', MOST_STATES + 1) ?? 0;
  const layout = LAYOUTS.get(settings.get('neighborhood') ?? '');
  const orders = layout && ordersOf(settings.get('symmetries') ?? '', layout);
  if (states < 2 || !orders) {
    throw lacking(section, states < 2 ? 'n_states' : layout ? 'symmetries' : 'neighborhood');
  }
  const lines = section.lines.filter(({ text }) => !SETTING.test(text));
  checkSize(section, lines.length * (orders === 'any' ? 1 : orders.length), states);
  const entries = new EntryReader(section, states, layout.ring.length).read(lines);
  const next = transitionOf(entries, states, layout.ring, orders);
  return { states, neighbourhood: layout.neighbourhood, next };
}

/** The ways in which a transition's neighbours may lie, each as their places. */
function ordersOf(symmetry: string, { ring, rotations }: Layout): number[][] | 'any' | undefined {
  if (symmetry === 'permute') {
    return 'any';
  }
  const [found, turns = 1, reflects] = SYMMETRY.exec(symmetry) ?? [];
  if (!found || !rotations.includes(Number(turns))) {
    return undefined;
  }
  const size = ring.length;
  const turned = (way: number, by: number): number[] =>
    ring.map((_, at) => ring.at((way * at + by) % size)!);
  // A line's two neighbours change places in a mirror. On a ring the first one stays.
  const mirrored = (by: number): number[] => turned(-1, size === 2 ? 1 : by);
  const steps = Array.from({ length: Number(turns) }, (_, turn) => (turn * size) / Number(turns));
  return [...steps.map((by) => turned(1, by)), ...(reflects ? steps.map(mirrored) : [])];
}

/** The index that finds transitions grows with their number times that of the states. */
function checkSize({ name }: Section, transitions: number, states: number): void {
  const most = Math.floor(MOST_TRANSITIONS / Math.max(1, states / 32));
  if (transitions > most) {
    throw new Refusal(
      message(
        'The rule {0} is too large: with its symmetries it has over {1} transitions.',
        name,
        withCommas(most),
      ),
    );
  }
}

class EntryReader {
  /** The states by their numbers, and the variables so far. */
  private readonly terms = new Map<string, Term>();

  constructor(
    private readonly section: Section,
    private readonly states: number,
    private readonly neighbours: number,
  ) {}

  read(lines: RuleLine[]): Entry[] {
    return lines.flatMap((line) => {
      const [, name, list] = VARIABLE.exec(line.text) ?? [];
      if (name === undefined) {
        return this.readEntry(line);
      }
      this.terms.set(name, this.setOf(name, list!, line));
      return [];
    });
  }

  private readEntry(line: RuleLine): Entry {
    const length = this.neighbours + 2;
    const words: string[] = line.text.match(TERM) ?? [];
    // With up to ten states, the commas may be left out.
    const isPacked = words.length < length && this.states <= 10 && !line.text.includes(',');
    const parts = (isPacked ? [...words.join('')] : words).slice(0, length);
    if (parts.length < length) {
      throw notUnderstood(this.section, line);
    }
    const terms = parts.map((part) => this.termOf(part, line));
    const isRepeated = (term: Term): boolean => terms.indexOf(term) !== terms.lastIndexOf(term);
    const bound = [...new Set(terms.filter((term) => term.values.length > 1 && isRepeated(term)))];
    const output = terms.at(-1)!;
    if (output.values.length > 1 && !bound.includes(output)) {
      throw notUnderstood(this.section, line, output.name);
    }
    return { inputs: terms.slice(0, -1), output, bound };
  }

  private termOf(word: string, line: RuleLine): Term {
    const known = this.terms.get(word);
    if (known || word.startsWith('{')) {
      return known ?? this.setOf(word, word, line);
    }
    const state = numberBelow(word, this.states);
    if (state === undefined) {
      throw notUnderstood(this.section, line, word);
    }
    const term = this.newTerm(word, [state]);
    this.terms.set(word, term);
    return term;
  }

  private setOf(name: string, list: string, line: RuleLine): Term {
    const words = list.split(/[\s,{}]+/).filter(Boolean);
    if (words.length === 0) {
      throw notUnderstood(this.section, line);
    }
    const values = new Set<number>();
    new Set(words).forEach((word) =>
      this.termOf(word, line).values.forEach((value) => values.add(value)),
    );
    return this.newTerm(name, [...values]);
  }

  private newTerm(name: string, values: number[]): Term {
    const holds = new Uint8Array(this.states);
    values.forEach((value) => (holds[value] = 1));
    return { name, values, holds };
  }
}
