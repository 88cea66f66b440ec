// The games without VS Code, for benchmarks and scripts.
import { Coach } from './games/2048/coach/coach';
import { type Direction, slide } from './games/2048/slide';
import { readPattern } from './games/life/formats/read';
import { writeRle } from './games/life/formats/rleWriter';
import type { Rectangle } from './games/life/geometry';
import type { Machine } from './games/life/kernels';
import { formatRule } from './games/life/rules/rule';
import { World } from './games/life/world';
import { advise } from './games/rogue/classic/advisor/advisor';
import { sightOf } from './games/rogue/classic/advisor/sight';
import { choose, openChoices, outcomeOf, type Run, startRun } from './games/rogue/classic/run';
import { networkBuilder } from './platform/2048/network';
import { assetsUnder } from './platform/disk';
import { loadMachine } from './platform/life/machine';
import { unpack } from './platform/life/patternFile';

const readAsset = assetsUnder(`${__dirname}/..`);

export const game2048 = {
  slide(
    board: number[],
    direction: Direction,
  ): { board: number[]; gained: number; moved: boolean } {
    const { board: after, gained, moved } = slide(board, direction);
    return { board: after, gained, moved };
  },

  async loadCoach(): Promise<Pick<Coach, 'bestMove'>> {
    const network = (await networkBuilder(readAsset))();
    const coach = new Coach(() => network);
    return { bestMove: (board, effort) => coach.bestMove(board, effort) };
  },
};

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
    return writeRle(this.world.pattern);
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
  async open(file: Uint8Array): Promise<OpenWorld> {
    machine ??= loadMachine(readAsset);
    return new OpenWorld(new World(readPattern(machine, await unpack(file))));
  },
};

export const rogue = {
  start: (seed: number): Run => startRun(seed),
  choices: openChoices,
  outcome: outcomeOf,
  play(run: Run, choice: string): Run {
    const next = choose(run, choice);
    if (!next) {
      const open = openChoices(run).join(', ') || 'none, as the run has ended';
      throw new Error(`"${choice}" is not an open choice. The open ones: ${open}.`);
    }
    return next;
  },
  advise(run: Run): string {
    const advice = advise(sightOf(run));
    if (!advice) {
      throw new Error('There is nothing to advise on: the run has ended.');
    }
    return advice.choice;
  },
};
