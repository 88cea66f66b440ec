import { type Edit, edited, type Paste } from './edits';
import { Evolution } from './engines/evolution';
import type { EngineName } from './engines/referee';
import { type About, NOTHING_ABOUT, type Pattern } from './formats/pattern';
import { checkGeneration } from './generationText';
import type { Rectangle } from './geometry';
import type { Machine } from './kernels';
import { areaOf, isBounded } from './rules/grid';
import type { Rule } from './rules/rule';
import { alternates } from './rules/tables';
import { clip, copyTo } from './tree/edit';
import { drawFrame, type Frame, type Viewport } from './tree/frame';
import { boundsOf, populationOf } from './tree/measure';
import { Store } from './tree/store';
import { Tree } from './tree/tree';

/** A pattern that can be run and edited. */
export class World {
  readonly rule: Rule;
  readonly about: About;
  /** The cells that lay outside the grid, and were left out. */
  readonly clippedCells: bigint;
  readonly machine: Machine;
  private readonly evolution: Evolution;

  /** `onlyEngine` is for tests and benchmarks. */
  constructor({ tree, generation, about }: Pattern, onlyEngine?: EngineName) {
    this.rule = tree.store.rule;
    this.machine = tree.store.machine;
    this.about = about;
    const inGrid = this.withinGrid(tree);
    this.clippedCells = inGrid.root === tree.root ? 0n : populationOf(tree) - populationOf(inGrid);
    this.evolution = new Evolution(inGrid, generation, { onlyEngine });
  }

  static empty(machine: Machine, rule: Rule): World {
    const tree = Tree.empty(new Store(machine, rule));
    return new World({ tree, generation: 0n, about: NOTHING_ABOUT });
  }

  get generation(): bigint {
    return this.evolution.generation;
  }

  /** The cells in any state but 0, as Golly counts them. */
  get population(): bigint {
    return this.evolution.population;
  }

  /** Valid until the world next changes. */
  get pattern(): Pattern {
    return { tree: this.evolution.tree, generation: this.generation, about: this.about };
  }

  /** Only a hint of whether the cells have changed, since a collection reuses its values. */
  get fingerprint(): number {
    return this.evolution.tree.root;
  }

  bounds(): Rectangle | undefined {
    return boundsOf(this.evolution.tree);
  }

  frame(viewport: Viewport): Frame {
    const { tree } = this.evolution;
    return this.evolution.withRoom(() => drawFrame(tree, viewport));
  }

  /** Works towards a generation, until it is there or the machine's clock passes the deadline. */
  advanceTo(target: bigint, deadline = Infinity): void {
    checkGeneration(target);
    this.evolution.advance(target, deadline);
    if (this.generation >= target) {
      this.evolution.tidy();
    }
  }

  /** As `advanceTo`, but it leaves a trail for `rewind`. */
  advanceRewindably(target: bigint, deadline: number): void {
    const { evolution } = this;
    if (evolution.checkpoints.isDue) {
      evolution.checkpoints.add(evolution.tree, this.generation);
    }
    const startedAt = this.machine.now();
    this.advanceTo(target, deadline);
    evolution.checkpoints.noteWork(this.machine.now() - startedAt);
  }

  /** Goes back to a generation at or before the target. Gives false if its trail has none. */
  rewind(target: bigint): boolean {
    return this.evolution.rewind(target);
  }

  /** Whether the next generation, and so every later one, is the same as this. It may take a step. */
  isStill(): boolean {
    const { tree, generation } = this.evolution;
    // A second run of the cells, in a store of its own, leaves this one's nodes alone.
    const start = copyTo(new Store(this.machine, this.rule), tree);
    const trial = new Evolution(start, generation);
    return (alternates(this.rule) ? [1n, 2n] : [1n]).every((ahead) => {
      trial.advance(generation + ahead, Infinity);
      return trial.tree.root === start.root;
    });
  }

  /** The same cells under another rule or on another grid, as far as they fit. */
  withRule(rule: Rule): World {
    const { tree } = this.evolution;
    return new World({ ...this.pattern, tree: copyTo(new Store(this.machine, rule), tree) });
  }

  /** Gives whether any cell changed. Those outside the grid never do. */
  edit(edit: Edit | Paste): boolean {
    const before = this.evolution.tree;
    this.evolution.edit((tree) => this.withinGrid(edited(tree, edit)));
    const hasChanged = this.evolution.tree.root !== before.root;
    this.evolution.tidy();
    return hasChanged;
  }

  private withinGrid(tree: Tree): Tree {
    return isBounded(this.rule.grid) ? clip(tree, areaOf(this.rule.grid)) : tree;
  }
}
