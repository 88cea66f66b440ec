import { readFileSync } from 'node:fs';
import type { Style } from '../../src/games/2048/coach/advice';
import { PATTERNS, WEIGHTS_IN_A_SPLIT } from '../../src/games/2048/coach/weights';
import { compileKernel } from '../build/kernels';
import { inProject } from '../project';

const SPLIT_ROUNDS = 16;

export interface Plan {
  style: Style;
  seed: number;
  rounds: number;
  movesARound: number;
  splitsARound: number;
}

/** The typed face of src/kernels/2048/training.ts. */
interface TrainingKernel {
  memory: WebAssembly.Memory;
  movesPlayed: WebAssembly.Global;
  seed(value: number): void;
  useCornerStyle(): void;
  learnFromGame(rate: number): number;
  learnFromSpoiltGame(rate: number): number;
  weightsAddress(): number;
  errorsAddress(): number;
  split(pattern: number): number;
}

/** A network as training leaves it. Weights are numbered as src/kernels/2048/network.ts has them. */
export interface Trained {
  weights: Float32Array;
  /** For each weight, the sizes of all the errors that it took part in: a measure of its use. */
  uses: Float32Array;
  /** In the order in which they were split. */
  splitPatterns: number[];
}

/** Gives the network, and its average score or length of game, after each round. The plan alone decides them. */
export async function* selfPlay(plan: Plan): AsyncGenerator<Trained & { average: number }> {
  const kernel = await startKernel<TrainingKernel>('training');
  const splitPatterns: number[] = [];
  let usesBefore: Float32Array = new Float32Array(PATTERNS);
  const learning = plan.style === 'corner' ? 'learnFromSpoiltGame' : 'learnFromGame';
  kernel.seed(plan.seed);
  if (plan.style === 'corner') {
    kernel.useCornerStyle();
  }

  for (let round = 1; round <= plan.rounds; round++) {
    const scores: number[] = [];
    while (kernel.movesPlayed.value < round * plan.movesARound) {
      scores.push(kernel[learning](rateAt(round / plan.rounds)));
    }
    const count = PATTERNS + WEIGHTS_IN_A_SPLIT * splitPatterns.length;
    const errors = new Float32Array(kernel.memory.buffer, kernel.errorsAddress(), 2 * count);
    const uses = new Float32Array(count).map((_, weight) => errors[2 * weight + 1]!);
    const weights = new Float32Array(kernel.memory.buffer, kernel.weightsAddress(), count);
    const average = scores.reduce((sum, score) => sum + score) / scores.length;
    yield { weights, uses, splitPatterns: [...splitPatterns], average };

    // A split pattern's own weight is used no more, so it is never chosen again.
    const busiest = round <= SPLIT_ROUNDS ? patternsByUse(uses, usesBefore) : [];
    for (const pattern of busiest.slice(0, plan.splitsARound)) {
      kernel.split(pattern);
      splitPatterns.push(pattern);
    }
    usesBefore = uses;
  }
}

/** The last steps are small, so that the weights settle. */
function rateAt(progress: number): number {
  if (progress <= 0.7) {
    return 1;
  }
  return progress <= 0.9 ? 0.4 : 0.15;
}

function patternsByUse(uses: Float32Array, usesBefore: Float32Array): number[] {
  const useOf = (pattern: number): number => uses[pattern]! - usesBefore[pattern]!;
  return Array.from({ length: PATTERNS }, (_, pattern) => pattern)
    .filter((pattern) => useOf(pattern) > 0)
    .sort((first, second) => useOf(second) - useOf(first));
}

export async function startKernel<Kernel>(name: string): Promise<Kernel> {
  const file = inProject('out', `${name}.wasm`);
  await compileKernel(`2048/${name}.ts`, file);
  const { instance } = await WebAssembly.instantiate(readFileSync(file));
  return instance.exports as Kernel;
}
