// Usage: npm run train [-- --network NAME --seed N --rounds N --out FILE].
// docs/performance.md has the method.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { inProject, runScript } from './project';
import { trainChances } from './training/chances';
import { packWeights } from './training/pack';
import { type Plan, selfPlay, type Trained } from './training/selfPlay';

interface Recipe {
  file: string;
  rounds: number;
  train(seed: number, rounds: number): Promise<Uint8Array>;
}

const STRONGEST = { style: 'strongest', movesARound: 25_000_000, splitsARound: 10_000 } as const;
const CORNER = { style: 'corner', movesARound: 10_000_000, splitsARound: 3000 } as const;

const RECIPES: Record<string, Recipe> = {
  strongest: {
    file: 'weights.gz',
    rounds: 80,
    train: (seed, rounds) => trainPlayer({ ...STRONGEST, seed, rounds }, 3_000_000),
  },
  corner: {
    file: 'corner.gz',
    rounds: 40,
    train: (seed, rounds) => trainPlayer({ ...CORNER, seed, rounds }, 2_000_000),
  },
  // They are those of a player who uses the corner network, so they are trained after it.
  chances: { file: 'chances.gz', rounds: 14, train: trainChances },
};

const { values } = parseArgs({
  options: {
    network: { type: 'string', default: 'strongest' },
    seed: { type: 'string', default: '1' },
    rounds: { type: 'string' },
    out: { type: 'string' },
  },
});

async function trainPlayer(plan: Plan, mostBytes: number): Promise<Uint8Array> {
  const unit = plan.style === 'corner' ? 'moves' : 'points';
  let network: Trained | undefined;
  let round = 0;
  for await (const { average, ...trained } of selfPlay(plan)) {
    console.log(`Round ${++round} of ${plan.rounds}: ${Math.round(average)} ${unit} a game`);
    network = trained;
  }
  return packWeights(network!, mostBytes);
}

runScript(async () => {
  const recipe = RECIPES[values.network];
  if (!recipe) {
    throw new Error(`--network is one of ${Object.keys(RECIPES).join(', ')}.`);
  }
  const rounds = Number(values.rounds ?? recipe.rounds);
  if (!(rounds >= 1)) {
    throw new Error(`--rounds must be 1 or more, not ${values.rounds}.`);
  }
  const file = await recipe.train(Number(values.seed), rounds);
  const out = values.out ?? inProject('media/coach', recipe.file);
  writeFileSync(out, file);
  console.log(`Wrote ${file.length} bytes to ${out}`);
});
