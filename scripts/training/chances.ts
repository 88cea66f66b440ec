import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { CHANCE_WEIGHTS, loadWeights, type Network } from '../../src/games/2048/coach/weights';
import { inProject } from '../project';
import { startKernel } from './selfPlay';

const MOVES_A_ROUND = 20_000_000;
const FIRST_RATE = 0.3;
const LAST_RATE = 0.03;
/** src/kernels/2048/forecast.ts reads the weights in these steps. */
const STEPS_A_LOG_ODD = 48;

/** The typed face of src/kernels/2048/chanceTraining.ts. */
interface ChanceKernel extends Network {
  movesPlayed: WebAssembly.Global;
  squaredErrors: WebAssembly.Global;
  seed(value: number): void;
  useCornerStyle(): void;
  learnFromGame(rate: number): void;
  chanceWeightsAddress(): number;
}

/** Gives the file of the chance network, for the corner network as it is packed in the project. */
export async function trainChances(seed: number, rounds: number): Promise<Uint8Array> {
  const kernel = await startKernel<ChanceKernel>('chanceTraining');
  loadWeights(kernel, gunzipSync(readFileSync(inProject('media/coach/corner.gz'))));
  kernel.useCornerStyle();
  kernel.seed(seed);

  for (let round = 1; round <= rounds; round++) {
    const rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** ((round / rounds) ** 2);
    kernel.squaredErrors.value = 0;
    while (kernel.movesPlayed.value < round * MOVES_A_ROUND) {
      kernel.learnFromGame(rate);
    }
    const error = Math.sqrt(kernel.squaredErrors.value / MOVES_A_ROUND);
    console.log(`Round ${round} of ${rounds}: a typical error of ${error.toFixed(4)}`);
  }
  const { buffer } = kernel.memory;
  const pairs = new Float32Array(buffer, kernel.chanceWeightsAddress(), 2 * CHANCE_WEIGHTS);
  const steps = new Int8Array(CHANCE_WEIGHTS).map((_, at) =>
    Math.round(STEPS_A_LOG_ODD * pairs[2 * at]!),
  );
  return gzipSync(steps, { level: 9 });
}
