// The games without VS Code, for benchmarks and scripts.
import { type Effort, openMoves, STYLES, valueOf } from './games/2048/coach/advice';
import { Coach } from './games/2048/coach/coach';
import { readGameText } from './games/2048/formats/gameText';
import { Journal } from './games/2048/journal';
import { type Direction, slide } from './games/2048/slide';
import { readPattern } from './games/life/formats/read';
import { writePattern } from './games/life/formats/write';
import type { Rectangle } from './games/life/geometry';
import type { Machine } from './games/life/kernels';
import type { FindRule } from './games/life/rules/parse';
import { formatRule } from './games/life/rules/rule';
import { World } from './games/life/world';
import { adviseOn } from './games/rogue/advisors';
import { LEVELS } from './games/rogue/classic/levels';
import type { DescentHero } from './games/rogue/descent/content/heroes';
import { outcomeOf } from './games/rogue/events';
import {
  type AnyRun,
  chooseIn,
  HEROES_IN,
  type Mode,
  MODES,
  openIn,
  relicsOfferedIn,
  sightIn,
  startAny,
} from './games/rogue/ruleSets';
import { readNetworks } from './platform/2048/network';
import { assetsUnder } from './platform/disk';
import { loadMachine } from './platform/life/machine';
import { unpack } from './platform/life/patternFile';
import { inSlices } from './protocol/turns';

const readAsset = assetsUnder(`${__dirname}/..`);

export const game2048 = {
  slide(
    board: number[],
    direction: Direction,
  ): { board: number[]; gained: number; moved: boolean } {
    const { board: after, gained, moved } = slide(board, direction);
    return { board: after, gained, moved };
  },

  /** Of a move log, its last position. */
  async read(text: string): Promise<{ board: number[]; score: number }> {
    const read = await inSlices(readGameText(text));
    const { board, score } = read instanceof Journal ? read.gameAt(read.last) : read;
    return { board: [...board], score };
  },

  async loadCoach(): Promise<HeadlessCoach> {
    return headlessCoach(new Coach(await readNetworks(readAsset)));
  },
};

interface HeadlessCoach {
  bestMove(board: number[], effort: Effort): Direction | undefined;
  advise(board: number[]): {
    move: Direction | undefined;
    goal: number;
    chances: Partial<Record<Direction, number>>;
  };
  modelMove(board: number[], random: () => number): Direction | undefined;
}

function headlessCoach(coach: Coach): HeadlessCoach {
  // The networks are built now, so that the first answer takes no longer than the rest.
  const opening = [2, ...Array<number>(15).fill(0)];
  STYLES.forEach((style) => coach.assess(opening, style, 'quick'));
  return {
    bestMove: (board, effort) => coach.bestMove(board, effort),
    advise(board) {
      const assessment = coach.advise(board);
      const chances = openMoves(assessment.values).map(
        (move) => [move, valueOf(assessment, move)] as const,
      );
      return { move: assessment.best, goal: assessment.goal, chances: Object.fromEntries(chances) };
    },
    modelMove: (board, random) => coach.modelMove(board, random()),
  };
}

class OpenWorld {
  constructor(private openWorld: World | undefined) {}

  get rule(): string {
    return formatRule(this.world.rule);
  }

  get generation(): bigint {
    return this.world.generation;
  }

  get population(): bigint {
    return this.world.population;
  }

  populationsByState(): bigint[] {
    return this.world.populationsByState();
  }

  bounds(): Rectangle | undefined {
    return this.world.bounds();
  }

  advance(generations: bigint): void {
    if (generations < 0n) {
      throw new RangeError(`A world cannot go back: ${generations} generations is negative.`);
    }
    this.world.advanceTo(this.generation + BigInt(generations));
  }

  toRle(): string {
    return writePattern(this.world.pattern, 'rle');
  }

  dispose(): void {
    this.openWorld = undefined;
  }

  private get world(): World {
    if (!this.openWorld) {
      throw new Error('This world has been disposed of.');
    }
    return this.openWorld;
  }
}

let machine: Machine | undefined;

export const life = {
  async open(file: Uint8Array, { findRule }: { findRule?: FindRule } = {}): Promise<OpenWorld> {
    machine ??= loadMachine(readAsset);
    return new OpenWorld(new World(readPattern(machine, await unpack(file), findRule)));
  },
};

interface RunOptions {
  mode?: Mode;
  hero?: DescentHero;
  level?: number;
}

function oneOf<Value>(name: string, value: Value, known: readonly Value[]): Value {
  if (!known.includes(value)) {
    throw new RangeError(`There is no ${name} "${String(value)}". There are: ${known.join(', ')}.`);
  }
  return value;
}

export const rogue = {
  start: (
    seed: number,
    { mode = 'classic', hero = 'knight', level = 1 }: RunOptions = {},
  ): AnyRun =>
    startAny(
      oneOf('mode', mode, MODES),
      seed,
      oneOf('hero', hero, HEROES_IN[mode]),
      oneOf('level', level, LEVELS),
    ),
  scene: (run: AnyRun): string => run.scene.kind,
  offered: (run: AnyRun): string[] => [...relicsOfferedIn(run)],
  choices: openIn,
  outcome: outcomeOf,
  play(run: AnyRun, choice: string): AnyRun {
    const next = chooseIn(run, choice);
    if (!next) {
      const open = openIn(run).join(', ') || 'none, as the run has ended';
      throw new Error(`"${choice}" is not an open choice. The open ones: ${open}.`);
    }
    return next;
  },
  advise(run: AnyRun): string {
    const advice = adviseOn(sightIn(run));
    if (!advice) {
      throw new Error('There is nothing to advise on: the run has ended.');
    }
    return advice.choice;
  },
};
