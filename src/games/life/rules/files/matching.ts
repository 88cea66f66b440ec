// Finds the first transition of a table that fits a cell. Variables are never written out as all
// their values, nor `permute` as all its orders, so a table costs no more than its text.
import { MIDDLE } from '../neighbourhoods';
import type { Transition } from '../rule';

/** A state, or a variable. */
export interface Term {
  name: string;
  /** In the order in which they were listed. */
  values: number[];
  /** By state: 1 if it is among them. */
  holds: Uint8Array;
}

/** One line of a table. */
export interface Entry {
  /** The cell itself, and then its neighbours. */
  inputs: Term[];
  output: Term;
  /** The variables that come more than once, and so must have one value throughout. */
  bound: Term[];
}

type Binding = Map<Term, number>;

const WORD = 32;

/** `orders` has the neighbours' places for each symmetry. With `any` they may lie in any order. */
export function transitionOf(
  entries: Entry[],
  states: number,
  ring: readonly number[],
  orders: number[][] | 'any',
): Transition {
  const layouts = (orders === 'any' ? [ring] : orders).map((order) => [MIDDLE, ...order]);
  const index = new Index(entries.length * layouts.length, states, layouts[0]!);
  for (const [number, { inputs }] of entries.entries()) {
    const anyNeighbour =
      orders === 'any' && new Set(inputs.slice(1).flatMap((term) => term.values));
    for (const [turn, places] of layouts.entries()) {
      places.forEach((place, at) =>
        index.add(
          number * layouts.length + turn,
          place,
          (at > 0 && anyNeighbour) || inputs[at]!.values,
        ),
      );
    }
  }
  return (cells) => {
    for (let found = index.next(cells, 0); found >= 0;) {
      const number = Math.floor(found / layouts.length);
      const entry = entries[number]!;
      if (orders !== 'any' && entry.bound.length === 0) {
        return entry.output.values[0]!;
      }
      const arrangements = layouts.map((places) => places.map((place) => cells[place]!));
      const bindings =
        orders === 'any'
          ? bindingsInAnyOrder(entry, arrangements[0]!)
          : arrangements.flatMap((around) => bindingInOrder(entry, around) ?? []);
      if (bindings.length > 0) {
        return earliest(bindings, entry).get(entry.output) ?? entry.output.values[0]!;
      }
      found = index.next(cells, (number + 1) * layouts.length);
    }
    return cells[MIDDLE]!;
  };
}

/** For each place and state, a bit for each transition that allows that state there. */
class Index {
  private readonly words: number;
  private readonly bits: Int32Array;

  constructor(
    transitions: number,
    private readonly states: number,
    private readonly places: number[],
  ) {
    this.words = Math.ceil(transitions / WORD);
    this.bits = new Int32Array(9 * states * this.words);
  }

  add(transition: number, place: number, allowed: Iterable<number>): void {
    for (const state of allowed) {
      this.bits[this.rowOf(place, state) + Math.floor(transition / WORD)]! |=
        1 << (transition % WORD);
    }
  }

  /** The first transition from `start` on that allows each of the cells, or -1. */
  next(cells: Uint8Array, start: number): number {
    const { places, bits } = this;
    let fitting = -1 << (start % WORD);
    for (let word = Math.floor(start / WORD); word < this.words; word++, fitting = -1) {
      for (let at = 0; at < places.length && fitting !== 0; at++) {
        fitting &= bits[this.rowOf(places[at]!, cells[places[at]!]!) + word]!;
      }
      if (fitting !== 0) {
        return word * WORD + 31 - Math.clz32(fitting & -fitting);
      }
    }
    return -1;
  }

  private rowOf(place: number, state: number): number {
    return (place * this.states + state) * this.words;
  }
}

function bindingInOrder({ inputs, bound }: Entry, around: number[]): Binding | undefined {
  const binding: Binding = new Map(bound.map((term) => [term, around[inputs.indexOf(term)]!]));
  const fits = (term: Term, at: number): boolean =>
    term.holds[around[at]!] === 1 && (binding.get(term) ?? around[at]) === around[at];
  return inputs.every(fits) ? binding : undefined;
}

/** Tries each bound variable as each state that is there. The other terms then share out the rest. */
function bindingsInAnyOrder({ inputs, bound }: Entry, [own = 0, ...around]: number[]): Binding[] {
  const [centre, ...neighbours] = inputs;
  const free = neighbours.filter((term) => !bound.includes(term));

  const extend = (binding: Binding, left: number[]): Binding[] => {
    const term = bound[binding.size];
    if (!term) {
      return canShareOut(free, left) ? [binding] : [];
    }
    const uses = neighbours.filter((other) => other === term).length;
    return (term === centre ? [own] : [...new Set(left)]).flatMap((state) => {
      const same = left.filter((other) => other === state);
      const rest = [...left.filter((other) => other !== state), ...same.slice(uses)];
      const fits = term.holds[state] === 1 && same.length >= uses;
      return fits ? extend(new Map([...binding, [term, state]]), rest) : [];
    });
  };
  return extend(new Map(), around);
}

/** Whether each term can have a cell of its own. A term may take one whose owner can move on. */
function canShareOut(terms: Term[], cells: number[]): boolean {
  const owners: (Term | undefined)[] = [];
  let tried = 0;
  const seat = (term: Term): boolean =>
    cells.some((state, at) => {
      if (term.holds[state] === 0 || tried & (1 << at)) {
        return false;
      }
      tried |= 1 << at;
      const owner = owners[at];
      const isFree = !owner || seat(owner);
      owners[at] = isFree ? term : owner;
      return isFree;
    });
  return terms.every((term) => {
    tried = 0;
    return seat(term);
  });
}

/** The one that Golly writes out first: it runs through the first variable by name fastest. */
function earliest(bindings: Binding[], { bound }: Entry): Binding {
  const slowestFirst = bound.toSorted((first, second) => (first.name < second.name ? 1 : -1));
  const lead = (first: Binding, second: Binding): number =>
    slowestFirst
      .map((term) => term.values.indexOf(second.get(term)!) - term.values.indexOf(first.get(term)!))
      .find(Boolean) ?? 0;
  return bindings.reduce((best, binding) => (lead(binding, best) > 0 ? binding : best));
}
