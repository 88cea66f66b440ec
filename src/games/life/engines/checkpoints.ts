import type { Tree } from '../tree/tree';

const MOST_CHECKPOINTS = 24;
/** Going back then costs about this much. */
const WORK_BETWEEN_MS = 80;
/** A large world takes fewer, so that they stay a small share of its run. */
const WORK_PER_COST = 8;

interface Checkpoint {
  tree: Tree;
  generation: bigint;
  /** The work that it took to get here from the first. */
  workedMs: number;
}

/** Earlier moments of a run, from which any generation since can soon be worked out again. */
export class Checkpoints {
  private list: Checkpoint[] = [];
  private workedMs = 0;
  private costMs = 0;
  private workBetweenMs = WORK_BETWEEN_MS;

  get trees(): Tree[] {
    return this.list.map(({ tree }) => tree);
  }

  get isDue(): boolean {
    return this.workedMs - (this.list.at(-1)?.workedMs ?? -Infinity) >= this.workBetweenMs;
  }

  /** Of the one that is being taken. */
  noteCost(milliseconds: number): void {
    this.costMs += milliseconds;
  }

  noteWork(milliseconds: number): void {
    this.workedMs += milliseconds;
  }

  add(tree: Tree, generation: bigint): void {
    this.list.push({ tree, generation, workedMs: this.workedMs });
    this.workBetweenMs = Math.max(WORK_BETWEEN_MS, WORK_PER_COST * this.costMs);
    this.costMs = 0;
    if (this.list.length > MOST_CHECKPOINTS) {
      this.dropLeastUseful();
    }
  }

  /** Forgets those after the generation, and gives the last that is left. */
  backTo(generation: bigint): Checkpoint | undefined {
    this.list = this.list.filter((checkpoint) => checkpoint.generation <= generation);
    this.workedMs = this.list.at(-1)?.workedMs ?? 0;
    return this.list.at(-1);
  }

  clear(): void {
    this.list = [];
  }

  /** The one that leaves the smallest gap for its age, so that they thin out with distance. */
  private dropLeastUseful(): void {
    const { list, workedMs } = this;
    const gaps = list.map((checkpoint, at) => {
      const [before, after] = [list[at - 1], list[at + 1]];
      const age = workedMs - checkpoint.workedMs;
      return before && after ? (after.workedMs - before.workedMs) / age : Infinity;
    });
    list.splice(gaps.indexOf(Math.min(...gaps)), 1);
  }
}
