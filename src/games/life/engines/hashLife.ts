import { OutOfMemory } from '../outOfMemory';
import { bitLength } from '../geometry';
import type { StepHooks } from '../kernels';
import { alternates, type Rule } from '../rules/rule';
import type { Node, Store } from '../tree/store';
import { Tree } from '../tree/tree';

const FIRST_EXPONENT = 3;

/** Made once, since it is thrown in every slice. */
const INTERRUPTED = new Error('The step goes on later.');

interface Step {
  tree: Tree;
  generations: bigint;
}

/** The engine for regular patterns. Its steps double for as long as memory allows. */
export class HashLife {
  private largestExponent = FIRST_EXPONENT;
  private deadline = 0;
  private pending = { exponent: 0, workedMs: 0, collections: 0 };
  private lastRate = Infinity;
  private readonly hooks: StepHooks = {
    checkTime: () => {
      if (this.store.machine.now() > this.deadline) {
        throw INTERRUPTED;
      }
    },
    beforeGrowth: () => {
      this.store.upkeep.startGrowth();
      throw INTERRUPTED;
    },
  };

  constructor(
    private readonly store: Store,
    private readonly startCollection: (keepsResults: boolean) => void,
  ) {}

  /** Generations a millisecond: in the last step, or at best in the one under way if that is less. */
  get rate(): number {
    const { exponent, workedMs } = this.pending;
    return Math.min(this.lastRate, workedMs > 0 ? 2 ** exponent / workedMs : Infinity);
  }

  /** Since it was restarted. */
  get hasStepped(): boolean {
    return this.lastRate < Infinity;
  }

  /** Forgets its pace, for cells that it has not seen. */
  restart(): void {
    this.largestExponent = FIRST_EXPONENT;
    this.pending = { exponent: 0, workedMs: 0, collections: 0 };
    this.lastRate = Infinity;
  }

  /** Works on one step. Gives nothing if it is not finished; the same call then goes on with it. */
  step(tree: Tree, generation: bigint, most: bigint, deadline: number): Step | undefined {
    const { machine, rule } = this.store;
    const parity = alternates(rule) ? Number(generation & 1n) : 0;
    const exponent = parity === 1 ? 0 : Math.min(this.largestExponent, exponentFor(most, rule));
    const startedAt = machine.now();
    this.deadline = deadline;
    const stepped = this.tryStep(tree, exponent, parity);
    this.pending.exponent = exponent;
    this.pending.workedMs += machine.now() - startedAt;
    if (!stepped) {
      return undefined;
    }
    this.lastRate = 2 ** exponent / this.pending.workedMs;
    if (this.pending.collections === 0) {
      this.largestExponent = Math.max(this.largestExponent, exponent + 1);
    }
    this.pending = { exponent, workedMs: 0, collections: 0 };
    return { tree: stepped, generations: 1n << BigInt(exponent) };
  }

  private tryStep(tree: Tree, exponent: number, parity: number): Tree | undefined {
    // Two levels of margin, and the step's own reach: nothing can grow out of the result.
    const level = Math.max(tree.level + 2, exponent + 3);
    try {
      const root = this.stepSquare(tree.rootAt(level), level, exponent, parity);
      return Tree.of(this.store, root, level - 1);
    } catch (error) {
      if (error instanceof OutOfMemory) {
        this.makeRoom(error, exponent);
      } else if (error !== INTERRUPTED) {
        throw error;
      }
      return undefined;
    }
  }

  private stepSquare(node: Node, level: number, exponent: number, parity: number): Node {
    this.store.stepHooks = this.hooks;
    try {
      return this.store.kernel.step(node, level, exponent, parity);
    } finally {
      this.store.stepHooks = undefined;
    }
  }

  /** A step that fills the memory twice is too long for it, and gives way to a shorter one. */
  private makeRoom(error: OutOfMemory, exponent: number): void {
    const isRepeated = ++this.pending.collections > 1;
    if (isRepeated && exponent === 0 && this.largestExponent === 0) {
      this.restart();
      throw error;
    }
    if (isRepeated) {
      this.largestExponent = Math.max(0, exponent - 2);
    }
    this.startCollection(!isRepeated);
  }
}

/** The lowest bit first: that way short steps come first, and what remains stays a round number. */
function exponentFor(most: bigint, rule: Rule): number {
  // An odd step under an alternating rule would allow nothing but odd steps after it.
  const even = alternates(rule) && most > 1n ? most & ~1n : most;
  return bitLength(even & -even) - 1;
}
