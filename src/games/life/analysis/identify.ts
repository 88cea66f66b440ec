import { apgcodeOf } from '../formats/apgcodeWriter';
import type { Cell } from '../geometry';
import { isBounded } from '../rules/grid';
import { symmetriesOf } from '../rules/symmetries';
import { copyTo } from '../tree/edit';
import { cellsOf } from '../tree/runs';
import { Store } from '../tree/store';
import type { Tree } from '../tree/tree';
import { rhythmOf } from './populations';
import { type Job, type Phase, type Repeat, Trial } from './trial';

const MOST_GENERATIONS = 50_000;
const LONGEST_MS = 10_000;
const RHYTHM_CHECK_INTERVAL = 1024;
/** How long the cells are given to repeat, once their number does. */
const LONGEST_LATE_CYCLE = 512;
/** An apgcode is sought among all phases. These bound their cells in all, and each one's side. */
const MOST_CODED_CELLS = 200_000;
const LONGEST_CODED_SIDE = 1000;

/** Generations are counted from the one that was given. */
export type Identity =
  | { kind: 'empty' }
  | { kind: 'dies'; after: number }
  /** A still life has period 1, and only a spaceship moves. `after` is 0 unless it becomes one. */
  | { kind: 'repeats'; after: number; period: number; x: number; y: number; apgcode?: string }
  /** The cells never repeat, as gliders fly off, but their number does. */
  | { kind: 'settles'; after: number; watched: number }
  | { kind: 'grows'; period: number; growth: number; watched: number }
  | { kind: 'unknown'; watched: number };

/** Runs the cells until it can say what they are. The tree's store must be free for it. */
export function* identify(tree: Tree, generation: bigint): Job<Identity> {
  const { machine } = tree.store;
  const startedAt = machine.now();
  const trial = new Trial(tree, generation);
  const start = trial.remember();
  const populations = [Number(start.population)];
  if (start.population === 0n) {
    return { kind: 'empty' };
  }
  for (let watched = 1; ; watched++) {
    trial.step();
    populations.push(Number(trial.population));
    if (populations[watched] === 0) {
      return { kind: 'dies', after: watched };
    }
    const repeat = trial.repeatOf(start);
    if (repeat) {
      return yield* describeCycle(trial, repeat, 0);
    }
    const progress = Math.max(watched / MOST_GENERATIONS, (machine.now() - startedAt) / LONGEST_MS);
    const rhythm = watched % RHYTHM_CHECK_INTERVAL === 0 ? rhythmOf(populations) : undefined;
    if (rhythm && rhythm.growth > 0) {
      return { kind: 'grows', period: rhythm.period, growth: rhythm.growth, watched };
    }
    if (rhythm) {
      const cycle = yield* trial.nextRepeat(Math.max(LONGEST_LATE_CYCLE, 2 * rhythm.period));
      return cycle
        ? yield* describeCycle(trial, cycle, yield* firstInCycle(start, cycle.period))
        : { kind: 'settles', after: rhythm.since, watched };
    }
    if (progress >= 1) {
      return { kind: 'unknown', watched };
    }
    yield progress;
  }
}

/** Goes once round a cycle that the trial is in. Only the plane's two-state objects have a code. */
export function* codeOfCycle(trial: Trial, { period, shift }: Repeat): Job<string | undefined> {
  const { rule } = trial.tree.store;
  if (
    rule.states > 2 ||
    isBounded(rule.grid) ||
    Number(trial.population) * period > MOST_CODED_CELLS
  ) {
    return undefined;
  }
  const phases: Cell[][] = [];
  for (let phase = 0; phase < period; phase++) {
    const cells = cellsOf(trial.tree, LONGEST_CODED_SIDE);
    if (!cells) {
      return undefined;
    }
    phases.push(cells);
    trial.step();
    yield 1;
  }
  return apgcodeOf(phases, shift.x !== 0n || shift.y !== 0n, symmetriesOf(rule));
}

function* describeCycle(trial: Trial, repeat: Repeat, after: number): Job<Identity> {
  const { period, shift } = repeat;
  const apgcode = yield* codeOfCycle(trial, repeat);
  return { kind: 'repeats', after, period, x: Number(shift.x), y: Number(shift.y), apgcode };
}

/** How long the cells take to reach their cycle. */
function* firstInCycle(start: Phase, period: number): Job<number> {
  const { machine, rule } = start.tree.store;
  const trial = new Trial(copyTo(new Store(machine, rule), start.tree), start.generation);
  const lastPeriod: Phase[] = [];
  for (let generation = 0; ; generation++) {
    const earlier = lastPeriod.length === period ? lastPeriod.shift() : undefined;
    if (earlier && trial.repeatOf(earlier)) {
      return generation - period;
    }
    lastPeriod.push(trial.remember());
    trial.forgetAllBut(lastPeriod);
    trial.step();
    yield 1;
  }
}
