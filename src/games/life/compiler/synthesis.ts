// Two ways to turn a truth table into logic. Bit n of a place in a table is the value of input n.
import { and, or, select, type Signal, without, xor } from './logic';

/** For each input, the places of a 32-bit table at which it is set. */
const PLACES_OF_INPUT = [0xaaaaaaaa, 0xcccccccc, 0xf0f0f0f0, 0xff00ff00, 0xffff0000];

/** A formula that is built only if it is chosen. Its cost counts a part twice if it comes twice. */
interface Plan {
  cost: number;
  build: () => Signal;
}

/** For five inputs. It splits on each in turn, in several ways, and keeps the cheapest. */
export function shortFormula(table: readonly boolean[], inputs: Signal[]): Signal {
  const plans = new Map<number, Plan>([
    [0, { cost: -1, build: () => false }],
    [~0, { cost: -1, build: () => true }],
  ]);

  const plan = (outcomes: number): Plan => {
    let best = plans.get(outcomes);
    if (best) {
      return best;
    }
    const consider = (
      operations: number,
      first: Plan,
      second: Plan,
      join: (first: Signal, second: Signal) => Signal,
    ): void => {
      const cost = operations + first.cost + second.cost;
      if (!best || cost < best.cost) {
        let signal: Signal | undefined;
        best = { cost, build: () => (signal ??= join(first.build(), second.build())) };
      }
    };
    for (const [index, input] of inputs.entries()) {
      const places = PLACES_OF_INPUT[index]!;
      // Each half of the table is copied over the other, so that the input no longer matters.
      const ifSet = (outcomes & places) | ((outcomes & places) >>> (1 << index));
      const ifClear = (outcomes & ~places) | ((outcomes & ~places) << (1 << index));
      if (ifSet !== ifClear) {
        const [set, clear, change] = [plan(ifSet), plan(ifClear), plan(ifSet ^ ifClear)];
        consider(2, clear, change, (base, flip) => xor(base, and(input, flip)));
        consider(2, set, change, (base, flip) => xor(base, without(flip, input)));
        consider(3, set, clear, (first, second) => select(input, first, second));
        if ((ifClear & ~ifSet) === 0) {
          consider(2, set, clear, (more, less) => and(more, or(input, less)));
        } else if ((ifSet & ~ifClear) === 0) {
          consider(2, clear, set, (more, less) => without(more, without(input, less)));
        }
      }
    }
    plans.set(outcomes, best!);
    return best!;
  };
  return plan(table.reduce((bits, isSet, place) => bits | (Number(isSet) << place), 0)).build();
}

/** The inputs that a product asks about, as bits of a place, and what it wants of them. */
interface Product {
  asked: number;
  place: number;
}

/** Logic that holds at the `wanted` places, at none of the `unwanted`, and as it likes elsewhere. */
export function coverOf(wanted: number[], unwanted: number[], inputs: Signal[]): Signal {
  const bits = inputs.map((_, index) => 1 << index);
  const products: Product[] = [];
  for (let left = wanted; left.length > 0;) {
    const place = left[0]!;
    // Among neighbourhoods of one count, the live cells tell which it is, and so do the dead ones.
    const [set, clear] = [bits.filter((bit) => place & bit), bits.filter((bit) => ~place & bit)];
    let asked = 2 ** inputs.length - 1;
    for (const bit of set.length > clear.length + 1 ? [...set, ...clear] : [...clear, ...set]) {
      const fewer = asked & ~bit;
      asked = unwanted.every((other) => (other ^ place) & fewer) ? fewer : asked;
    }
    products.push({ asked, place });
    left = left.filter((other) => (other ^ place) & asked);
  }
  return factored(products, inputs);
}

/** A sum of products, with what most of them have in common taken out, again and again. */
function factored(products: Product[], inputs: Signal[]): Signal {
  if (products.length === 0 || products.some(({ asked }) => asked === 0)) {
    return products.length > 0;
  }
  const { index, isSet, sharing } = inputs
    .flatMap((_, index) =>
      [true, false].map((isSet) => {
        const sharing = products.filter(
          ({ asked, place }) => ((asked & (isSet ? place : ~place)) >> index) & 1,
        );
        return { index, isSet, sharing };
      }),
    )
    .reduce((best, other) => (other.sharing.length > best.sharing.length ? other : best));
  const inner = factored(
    sharing.map(({ asked, place }) => ({ asked: asked & ~(1 << index), place })),
    inputs,
  );
  const others = factored(
    products.filter((product) => !sharing.includes(product)),
    inputs,
  );
  return or(isSet ? and(inner, inputs[index]!) : without(inner, inputs[index]!), others);
}
