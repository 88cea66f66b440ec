import { DIRECTIONS } from '../slide';
import { highestOf, type Values } from './advice';
import { loadWeights, type Network } from './weights';

/** The typed face of src/kernels/2048/search.ts. A board is passed in two halves. */
export interface SearchKernel extends Network {
  useCornerStyle(): void;
  beginSearch(plausibleShare: number, halvesAbove: number): void;
  valueOfMove(upper: number, lower: number, direction: number, leastChance: number): number;
  chanceWeightsAddress(): number;
  chanceOfMove(upper: number, lower: number, direction: number, leastChance: number): number;
  modelMove(upper: number, lower: number, draw: number): number;
}

/** A stage follows lines down to `leastChance`, for the moves still within `margin` of the best. */
export interface Stage {
  leastChance: number;
  margin: number;
}

/** A cell of the kernel's board holds no larger one. */
export const LARGEST_RANK = 15;

export function startKernel(module: WebAssembly.Module, weightsFile: Uint8Array): SearchKernel {
  const kernel = new WebAssembly.Instance(module).exports as unknown as SearchKernel;
  loadWeights(kernel, weightsFile);
  return kernel;
}

export function halvesOf(ranks: number[]): [upper: number, lower: number] {
  const packed = (cells: number[]): number =>
    cells.reduce((bits, rank, cell) => bits | (rank << (4 * cell)), 0);
  return [packed(ranks.slice(0, 8)), packed(ranks.slice(8))];
}

/** The kernel gives -1 for a move that changes nothing. */
export function valuesBy(valueOf: (direction: number) => number): Values {
  return DIRECTIONS.map((_, direction) => valueOf(direction)).map((value) =>
    value < 0 ? undefined : value,
  );
}

/** Searches every move alike, in a search that has been begun. */
export function compareMoves(kernel: SearchKernel, ranks: number[], leastChance: number): Values {
  const halves = halvesOf(ranks);
  return valuesBy((direction) => kernel.valueOfMove(...halves, direction, leastChance));
}

/** Drops moves stage by stage, and ends early when only one is left. */
export function narrowMoves(kernel: SearchKernel, ranks: number[], stages: Stage[]): Values {
  const halves = halvesOf(ranks);
  let values: Values = DIRECTIONS.map(() => 0);
  for (const { leastChance, margin } of stages) {
    const least = (1 - margin) * highestOf(values);
    const contenders = values.map((value) => value !== undefined && value >= least);
    if (contenders.filter(Boolean).length <= 1) {
      break;
    }
    values = valuesBy((direction) =>
      contenders[direction] ? kernel.valueOfMove(...halves, direction, leastChance) : -1,
    );
  }
  return values;
}
