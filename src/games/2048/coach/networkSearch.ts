import { DIRECTIONS } from '../slide';
import type { Effort, Values } from './coach';
import { loadWeights, type Network } from './weights';

/** The network knows tiles up to 8192 best. It plays better when larger ones are made smaller. */
const LARGEST_KNOWN_RANK = 13;
const LARGEST_RANK = 15;
/** A gap among smaller tiles than this is about to be filled. */
const SMALLEST_GAP = 6;

/**
 * A search goes through these stages. Each follows lines down to `leastChance`, for the moves that
 * are still within `margin` of the best. It ends early when only one is.
 */
const FIRST_STAGES = [
  { leastChance: 1, margin: 1 },
  { leastChance: 0.04, margin: 0.02 },
  { leastChance: 0.005, margin: 0.005 },
];
const STAGES = {
  quick: FIRST_STAGES,
  deep: [
    ...FIRST_STAGES,
    { leastChance: 0.0004, margin: 0.005 },
    { leastChance: 0.00003, margin: 0.003 },
  ],
};

/** The typed face of src/kernels/2048/search.ts. */
interface SearchKernel extends Network {
  beginSearch(): void;
  valueOfMove(upper: number, lower: number, direction: number, leastChance: number): number;
}

/** For 4×4 boards. Values are the score that is still to be expected. */
export class NetworkSearch {
  private readonly kernel: SearchKernel;

  constructor(module: WebAssembly.Module, weightsFile: Uint8Array) {
    this.kernel = new WebAssembly.Instance(module).exports as unknown as SearchKernel;
    loadWeights(this.kernel, weightsFile);
  }

  /** Gives nothing if the tiles are past its range. `comparesAll` searches every move alike. */
  search(ranks: number[], effort: Effort, comparesAll: boolean): Values | undefined {
    const seen = withinRange(ranks);
    if (!seen) {
      return undefined;
    }
    const [upper, lower] = [packed(seen.slice(0, 8)), packed(seen.slice(8))];
    let values: Values = DIRECTIONS.map(() => 0);
    this.kernel.beginSearch();
    for (const { leastChance, margin } of STAGES[effort]) {
      const least = comparesAll ? 0 : (1 - margin) * Math.max(...values.map((value) => value ?? 0));
      const contenders = values.map((value) => value !== undefined && value >= least);
      if (!comparesAll && contenders.filter(Boolean).length <= 1) {
        break;
      }
      values = contenders.map((isContender, direction) => {
        const value = isContender
          ? this.kernel.valueOfMove(upper, lower, direction, leastChance)
          : -1;
        return value < 0 ? undefined : value;
      });
    }
    return values;
  }
}

/**
 * Halves all the tiles above the largest value that is missing, as often as need be. They keep
 * their order, and no two become equal, so the board plays almost the same.
 */
function withinRange(ranks: number[]): number[] | undefined {
  const largest = Math.max(...ranks);
  let gap = largest;
  while (ranks.includes(gap)) {
    gap--;
  }
  if (largest <= LARGEST_KNOWN_RANK || gap < SMALLEST_GAP) {
    const canMergeLargest =
      largest < LARGEST_RANK || ranks.indexOf(largest) === ranks.lastIndexOf(largest);
    return largest <= LARGEST_RANK && canMergeLargest ? ranks : undefined;
  }
  return withinRange(ranks.map((rank) => (rank > gap ? rank - 1 : rank)));
}

function packed(ranks: number[]): number {
  return ranks.reduce((bits, rank, cell) => bits | (rank << (4 * cell)), 0);
}
