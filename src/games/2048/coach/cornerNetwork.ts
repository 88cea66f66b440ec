import { type Direction, DIRECTIONS } from '../slide';
import type { Effort, Forecast, Values } from './advice';
import {
  compareMoves,
  halvesOf,
  LARGEST_RANK,
  type SearchKernel,
  startKernel,
  valuesBy,
} from './kernel';
import { loadChanceWeights } from './weights';

const PLAUSIBLE_SHARE = 0.97;
/** The least chance of a line that is followed, for a move's merit and for its forecast. */
const LEAST_CHANCES = {
  quick: { merit: 0.05, forecast: 0.5 },
  deep: { merit: 0.005, forecast: 0.02 },
};
const MARGIN = 0.02;

/** The corner style and its model player, for the boards that `knows` accepts. */
export class CornerNetwork {
  private readonly kernel: SearchKernel;

  constructor(module: WebAssembly.Module, weightsFile: Uint8Array, chancesFile: Uint8Array) {
    this.kernel = startKernel(module, weightsFile);
    this.kernel.useCornerStyle();
    loadChanceWeights(this.kernel.memory, this.kernel.chanceWeightsAddress(), chancesFile);
  }

  static knows(ranks: number[]): boolean {
    return ranks.length === 16 && Math.max(...ranks) < LARGEST_RANK;
  }

  /** How well each move keeps the board alive and tidy, for a player who makes no slips. */
  merits(ranks: number[], effort: Effort): Values {
    this.kernel.beginSearch(PLAUSIBLE_SHARE, LARGEST_RANK);
    return compareMoves(this.kernel, ranks, LEAST_CHANCES[effort].merit);
  }

  modelMove(ranks: number[], draw: number): Direction | undefined {
    return DIRECTIONS[this.kernel.modelMove(...halvesOf(ranks), draw)];
  }

  forecast(ranks: number[], effort: Effort): Forecast {
    const halves = halvesOf(ranks);
    const chances = valuesBy((direction) =>
      this.kernel.chanceOfMove(...halves, direction, LEAST_CHANCES[effort].forecast),
    );
    return { chances, margin: MARGIN };
  }
}
