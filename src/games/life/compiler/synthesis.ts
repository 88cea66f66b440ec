// Two ways to turn a truth table into logic. Bit n of a place in a table is the value of input n.
import { and, costOf, or, select, type Signal, without, xor } from './logic';

/** For each input, the places of a 32-bit table at which it is set. */
const PLACES_OF_INPUT = [0xaaaaaaaa, 0xcccccccc, 0xf0f0f0f0, 0xff00ff00, 0xffff0000];

/** For five inputs. It splits on each in turn, in several ways, and keeps the cheapest. */
export function shortFormula(table: readonly boolean[], inputs: Signal[]): Signal {
  const known = new Map<number, Signal>([
    [0, false],
    [~0, true],
  ]);

  const splits = (outcomes: number, input: Signal, index: number): Signal[] => {
    const places = PLACES_OF_INPUT[index]!;
    // Each half of the table is copied over the other, so that the input no longer matters.
    const ifSet = (outcomes & places) | ((outcomes & places) >>> (1 << index));
    const ifClear = (outcomes & ~places) | ((outcomes & ~places) << (1 << index));
    if (ifSet === ifClear) {
      return [];
    }
    const [set, clear, change] = [formula(ifSet), formula(ifClear), formula(ifSet ^ ifClear)];
    return [
      xor(clear, and(input, change)),
      xor(set, without(change, input)),
      select(input, set, clear),
      ...((ifClear & ~ifSet) === 0 ? [and(set, or(input, clear))] : []),
      ...((ifSet & ~ifClear) === 0 ? [without(clear, without(input, set))] : []),
    ];
  };

  const formula = (outcomes: number): Signal => {
    if (!known.has(outcomes)) {
      const candidates = inputs.flatMap((input, index) => splits(outcomes, input, index));
      const costs = candidates.map((candidate) => costOf(candidate, inputs));
      known.set(outcomes, candidates[costs.indexOf(Math.min(...costs))]!);
    }
    return known.get(outcomes)!;
  };
  return formula(table.reduce((bits, isSet, place) => bits | (Number(isSet) << place), 0));
}

/** For any number of inputs: a binary decision diagram that asks them in the order given. */
export function decisionDiagram(
  table: readonly boolean[],
  inputs: Signal[],
  order: number[],
): Signal {
  const known = new Map<string, Signal>();

  /** Equal outcomes stand for equal parts of the diagram. */
  const decide = (depth: number, place: number): { outcomes: string; signal: Signal } => {
    const index = order[depth];
    if (index === undefined) {
      return { outcomes: table[place] ? '1' : '0', signal: table[place]! };
    }
    const ifClear = decide(depth + 1, place);
    const ifSet = decide(depth + 1, place | (1 << index));
    const outcomes = ifClear.outcomes + ifSet.outcomes;
    if (ifClear.outcomes === ifSet.outcomes) {
      return { outcomes, signal: ifSet.signal };
    }
    const signal = known.get(outcomes) ?? select(inputs[index]!, ifSet.signal, ifClear.signal);
    known.set(outcomes, signal);
    return { outcomes, signal };
  };
  return decide(0, 0).signal;
}
