import type { Point, Rectangle } from '../geometry';
import { Evolution } from '../engines/evolution';
import { isBounded } from '../rules/grid';
import { alternates, type EngineName } from '../rules/rule';
import { boundsOf } from '../tree/measure';
import { translated } from '../tree/transform';
import type { Tree } from '../tree/tree';

/** Long work yields how far it has come, from 0 to 1, wherever it may be interrupted. */
export type Job<Result> = Generator<number, Result, void>;

export interface Phase {
  tree: Tree;
  generation: bigint;
  population: bigint;
  bounds: Rectangle | undefined;
}

export interface Repeat {
  period: number;
  shift: Point;
}

/** A run of a copy of some cells, one generation at a time, that can tell when they come again. */
export class Trial {
  private readonly evolution: Evolution;
  private remembered: Phase[] = [];

  /** The tree's store must be used for nothing else meanwhile. */
  constructor(tree: Tree, generation: bigint, onlyEngine?: EngineName) {
    const heldTrees = (): Tree[] => this.remembered.map((phase) => phase.tree);
    this.evolution = new Evolution(tree, generation, { onlyEngine, heldTrees });
  }

  get tree(): Tree {
    return this.evolution.tree;
  }

  get population(): bigint {
    return this.evolution.population;
  }

  step(): void {
    this.evolution.advance(this.evolution.generation + 1n, Infinity);
    this.evolution.tidy();
  }

  /** The phase stays valid until it is forgotten. */
  remember(): Phase {
    const { tree, generation, population } = this.evolution;
    const phase = { tree, generation, population, bounds: boundsOf(tree) };
    this.remembered.push(phase);
    return phase;
  }

  forgetAllBut(phases: Phase[]): void {
    this.remembered = [...phases];
  }

  /** Runs on until the present cells come again, if they do within so many generations. */
  *nextRepeat(longestPeriod: number): Job<Repeat | undefined> {
    const now = this.remember();
    for (let period = 1; period <= longestPeriod && this.population > 0n; period++) {
      this.step();
      const repeat = this.repeatOf(now);
      if (repeat) {
        return repeat;
      }
      yield 1;
    }
    return undefined;
  }

  repeatOf(earlier: Phase): Repeat | undefined {
    const period = Number(this.evolution.generation - earlier.generation);
    if (this.population !== earlier.population) {
      return undefined;
    }
    const { tree } = this;
    const { rule } = tree.store;
    const [now, then] = [boundsOf(tree), earlier.bounds];
    // Under an alternating rule, the same cells mean another thing in an odd generation.
    const isInStep = period % 2 === 0 || !alternates(rule);
    if (!isInStep || !now || !then || now.width !== then.width || now.height !== then.height) {
      return undefined;
    }
    // Near an edge, a pattern that has moved may not go on as it did.
    const shift = isBounded(rule.grid)
      ? { x: 0n, y: 0n }
      : { x: now.x - then.x, y: now.y - then.y };
    // A move by an odd number of cells turns each triangle over.
    const isUpright = rule.lattice !== 'triangular' || (shift.x + shift.y) % 2n === 0n;
    return isUpright && translated(earlier.tree, shift).root === tree.root
      ? { period, shift }
      : undefined;
  }
}
