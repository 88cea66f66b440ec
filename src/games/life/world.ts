import { Refusal } from '../messages';
import { aboutAfterEdit } from './credit';
import { type Edit, edited, type Paste } from './edits';
import { Evolution } from './engines/evolution';
import { type About, NOTHING_ABOUT, type Pattern } from './formats/pattern';
import { checkGeneration } from './generationText';
import type { Rectangle } from './geometry';
import type { Machine } from './kernels';
import { areaOf, isBounded } from './rules/grid';
import { alternates, type EngineName, type Rule } from './rules/rule';
import { clip, copyTo } from './tree/edit';
import { drawView, type Frame, type Viewport } from './tree/frame';
import { boundsOf, populationOf, populationsByState } from './tree/measure';
import { Store } from './tree/store';
import { Tree } from './tree/tree';

/** A pattern that can be run and edited. */
export class World {
  readonly rule: Rule;
  about: About;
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

  /** The bytes that its kernels have taken. They give none back while they live. */
  get footprint(): number {
    return this.evolution.footprint;
  }

  /** For work beside this world: what it has left of the memory limit, or else a small share more. */
  get spareMachine(): Machine {
    const { memoryLimit } = this.machine;
    return { ...this.machine, room: Math.max(memoryLimit - this.footprint, memoryLimit / 4) };
  }

  /** As `pattern`. A part does not bear the name of the whole. */
  patternIn(area: Rectangle | undefined): Pattern {
    const { tree, generation, about } = this.pattern;
    const part = area ? this.evolution.withRoom(() => clip(tree, area)) : tree;
    return { tree: part, generation, about: part.root === tree.root ? about : NOTHING_ABOUT };
  }

  /** By state. State 0 has 0. */
  populationsByState(): bigint[] {
    return populationsByState(this.evolution.tree);
  }

  bounds(): Rectangle | undefined {
    return boundsOf(this.evolution.tree);
  }

  frame(viewport: Viewport): Frame {
    const { tree } = this.evolution;
    return this.evolution.withRoom(() => drawView(tree, viewport));
  }

  /** Works towards a generation, until it is there or the machine's clock passes the deadline. */
  advanceTo(target: bigint, deadline = Infinity): void {
    checkGeneration(target);
    this.evolution.advance(target, deadline);
    if (this.generation >= target || !this.evolution.isLearning) {
      this.evolution.tidy(deadline);
    }
  }

  /** As `advanceTo`, but it leaves a trail for `rewind`. */
  advanceRewindably(target: bigint, deadline: number): void {
    const { evolution } = this;
    if (evolution.checkpoints.isDue) {
      const copyingAt = this.machine.now();
      const isCopied = evolution.updateTree(deadline);
      evolution.checkpoints.noteCost(this.machine.now() - copyingAt);
      if (!isCopied) {
        return;
      }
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
    try {
      // A second run of the cells, in a store of its own, leaves this one's nodes alone.
      const start = copyTo(new Store(this.spareMachine, this.rule), tree);
      const trial = new Evolution(start, generation);
      return (alternates(this.rule) ? [1n, 2n] : [1n]).every((ahead) => {
        trial.advance(generation + ahead, Infinity);
        return trial.tree.root === start.root;
      });
    } catch (error) {
      // A world that there is no room to test just goes on running.
      if (error instanceof Refusal) {
        return false;
      }
      throw error;
    }
  }

  /** The same cells under another rule or on another grid, as far as they fit. */
  withRule(rule: Rule): World {
    const { tree } = this.evolution;
    return new World({ ...this.pattern, tree: copyTo(new Store(this.machine, rule), tree) });
  }

  /** Gives whether any cell changed. Those outside the grid never do. */
  edit(edit: Edit | Paste): boolean {
    const before = this.evolution.tree;
    const cellsBefore = populationOf(before);
    this.evolution.edit((tree) => this.withinGrid(edited(tree, edit)));
    const hasChanged = this.evolution.tree.root !== before.root;
    this.about = hasChanged ? aboutAfterEdit(this.about, cellsBefore, this.population) : this.about;
    this.evolution.tidy();
    return hasChanged;
  }

  private withinGrid(tree: Tree): Tree {
    return isBounded(this.rule.grid) ? clip(tree, areaOf(this.rule.grid)) : tree;
  }
}
