// Usage: npm run train [-- --seed N --rounds N --out FILE]. docs/performance.md has the method.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { inProject, runScript } from './project';
import { packWeights } from './training/pack';
import { selfPlay, type Trained } from './training/selfPlay';

const MOVES_A_ROUND = 25_000_000;

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    rounds: { type: 'string', default: '80' },
    out: { type: 'string', default: inProject('media/coach/weights.gz') },
  },
});

runScript(async () => {
  const plan = {
    seed: Number(values.seed),
    rounds: Number(values.rounds),
    movesARound: MOVES_A_ROUND,
  };
  let network: Trained | undefined;
  let round = 0;
  for await (const { average, ...trained } of selfPlay(plan)) {
    console.log(
      `Round ${++round} of ${plan.rounds}: ${Math.round(average)} a game, without search`,
    );
    network = trained;
  }
  if (!network) {
    throw new Error(`--rounds must be 1 or more, not ${values.rounds}.`);
  }
  const file = packWeights(network);
  writeFileSync(values.out, file);
  console.log(`Wrote ${file.length} bytes to ${values.out}`);
});
