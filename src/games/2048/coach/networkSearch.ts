import { type Effort, highestOf, type Values } from './advice';
import {
  compareMoves,
  LARGEST_RANK,
  narrowMoves,
  type SearchKernel,
  type Stage,
  startKernel,
} from './kernel';

/** The network knows tiles up to 8192 best. It plays better when larger ones are made smaller. */
const LARGEST_KNOWN_RANK = 13;
/** A gap among smaller tiles than this is about to be filled. */
const SMALLEST_GAP = 6;
/** With no gap to close up, two tiles must look equal. That misleads least far from the chain's ends. */
const MIDDLE_OF_A_FULL_CHAIN = 10;

const QUICK_PLAUSIBLE_SHARE = 0.985;
const QUICK_STAGES: Stage[] = [
  { leastChance: 1, margin: 1 },
  { leastChance: 0.04, margin: 0.02 },
  { leastChance: 0.005, margin: 0.005 },
];

// Games are lost where large tiles leave little room, and there the network's first estimates are
// far out. So the deep search keeps its margins wide, and saves its last stages for such boards.
const DEEP_PLAUSIBLE_SHARE = 0.9;
const SMALLEST_LARGE_RANK = 6;
const DEEP_STAGES: (Stage & { largeTiles: number })[] = [
  { leastChance: 1, margin: 1, largeTiles: 0 },
  { leastChance: 0.04, margin: 0.2, largeTiles: 0 },
  { leastChance: 0.005, margin: 0.05, largeTiles: 0 },
  { leastChance: 0.0005, margin: 0.02, largeTiles: 5 },
  { leastChance: 0.00005, margin: 0.01, largeTiles: 6 },
];

/** The strongest style, for 4×4 boards. Values are the score that is still to be expected. */
export class NetworkSearch {
  private readonly kernel: SearchKernel;

  constructor(module: WebAssembly.Module, weightsFile: Uint8Array) {
    this.kernel = startKernel(module, weightsFile);
  }

  /** Gives nothing if the tiles are past its range. `comparesAll` searches every move alike. */
  search(ranks: number[], effort: Effort, comparesAll: boolean): Values | undefined {
    const seen = withinRange(
      ranks,
      effort === 'quick' ? LARGEST_KNOWN_RANK : LARGEST_KNOWN_RANK + 1,
    );
    if (!seen) {
      return undefined;
    }
    const stages = effort === 'quick' ? this.beginQuick() : this.beginDeep(seen);
    return comparesAll
      ? compareMoves(this.kernel, seen, stages.at(-1)!.leastChance)
      : narrowMoves(this.kernel, seen, stages);
  }

  /**
   * The points still to come, in a measure that is steady through a game. A search's own values are
   * not: which tiles it halves changes whenever a large one is made.
   */
  outlook(ranks: number[]): number {
    const seen = withinRange(ranks, LARGEST_RANK);
    this.kernel.beginSearch(QUICK_PLAUSIBLE_SHARE, LARGEST_RANK);
    return seen ? Math.max(0, highestOf(compareMoves(this.kernel, seen, 1))) : 0;
  }

  private beginQuick(): Stage[] {
    this.kernel.beginSearch(QUICK_PLAUSIBLE_SHARE, LARGEST_RANK);
    return QUICK_STAGES;
  }

  /**
   * A long line on a board with halved tiles would count on merges that the real tiles do not allow.
   * So it slides the real tiles, and halves them only for the network's eyes.
   */
  private beginDeep(ranks: number[]): Stage[] {
    const gap = largestGap(ranks);
    const halvesAbove = gap >= SMALLEST_GAP ? gap : MIDDLE_OF_A_FULL_CHAIN;
    const isKnown = Math.max(...ranks) <= LARGEST_KNOWN_RANK;
    this.kernel.beginSearch(DEEP_PLAUSIBLE_SHARE, isKnown ? LARGEST_RANK : halvesAbove);
    const largeTiles = ranks.filter((rank) => rank >= SMALLEST_LARGE_RANK).length;
    return DEEP_STAGES.filter((stage) => stage.largeTiles <= largeTiles);
  }
}

/**
 * Halves all the tiles above the largest value that is missing, as often as need be. They keep
 * their order, and no two become equal, so the board plays almost the same.
 */
function withinRange(ranks: number[], largestWanted: number): number[] | undefined {
  const largest = Math.max(...ranks);
  const gap = largestGap(ranks);
  if (largest <= largestWanted || gap < SMALLEST_GAP) {
    const canMergeLargest =
      largest < LARGEST_RANK || ranks.indexOf(largest) === ranks.lastIndexOf(largest);
    return largest <= LARGEST_RANK && canMergeLargest ? ranks : undefined;
  }
  return withinRange(
    ranks.map((rank) => (rank > gap ? rank - 1 : rank)),
    largestWanted,
  );
}

function largestGap(ranks: number[]): number {
  let gap = Math.max(...ranks);
  while (ranks.includes(gap)) {
    gap--;
  }
  return gap;
}
