import { message, Refusal } from '../../messages';
import { OutOfMemory } from '../outOfMemory';
import { smaller } from '../geometry';
import { isBounded } from '../rules/grid';
import type { EngineName } from '../rules/rule';
import { countSquares } from '../tree/measure';
import type { Store } from '../tree/store';
import type { Tree } from '../tree/tree';
import { Checkpoints } from './checkpoints';
import { Copies } from './copies';
import type { CopyingEngine } from './copyingEngine';
import { CycleFinder } from './cycles';
import { HashLife } from './hashLife';
import { EngineSelector } from './engineSelector';
import { Ranges } from './ranges/ranges';
import { Tiles } from './tiles';

/** The level of the squares by which a pattern's size is judged. */
const SQUARE_LEVEL = 6;
const TILES_PER_SQUARE = 2;
/** A pattern with more squares than this, most of them repeats, starts on HashLife. */
const MANY_SQUARES = 1000;
/** So does one of this many under a rule table: few but machines are built so large. */
const SQUARES_OF_A_MACHINE = 32;
/** The longest stretch of work between two decisions of the engine selector. */
const STINT_MS = 2;
/** The store may hold this much garbage, and three times what is live, before it is tidied. */
const SPARE_RECORDS = 100_000;

interface Options {
  /** Overrules the selector, where it has a choice. */
  onlyEngine?: EngineName;
  /** The caller's trees in the same store, which must outlive every collection of garbage. */
  heldTrees?: () => Tree[];
}

/** A world's cells through time. */
export class Evolution {
  /** These are given up when the memory is full. */
  readonly checkpoints = new Checkpoints();
  private readonly store: Store;
  private readonly copies: Copies;
  private readonly hashLife: HashLife;
  /** It cannot leap through time, so it looks out for a cycle. */
  private readonly lacksHashLife: boolean;
  private readonly onlyEngine: EngineName | undefined;
  private readonly heldTrees: () => Tree[];
  private selector: EngineSelector;
  private cycles = new CycleFinder();
  private isUnjudged = true;

  constructor(
    tree: Tree,
    public generation: bigint,
    { onlyEngine, heldTrees = () => [] }: Options = {},
  ) {
    this.store = tree.store;
    this.copies = new Copies(tree, (make) => this.withRoom(make));
    this.selector = new EngineSelector(this.store.rule);
    this.hashLife = new HashLife(this.store, (keepsResults) => this.startCollection(keepsResults));
    const { engines, grid } = this.store.rule;
    this.lacksHashLife = isBounded(grid) || !engines.includes('hashLife');
    this.onlyEngine = this.lacksHashLife ? engines.find((name) => name !== 'hashLife') : onlyEngine;
    this.heldTrees = heldTrees;
  }

  get tree(): Tree {
    return this.copies.tree;
  }

  get population(): bigint {
    return this.copies.population;
  }

  /** What HashLife has learnt is garbage to the collector, so it is not tidied in the middle of a jump. */
  get isLearning(): boolean {
    return (this.onlyEngine ?? this.selector.engine) === 'hashLife';
  }

  get footprint(): number {
    return this.store.kernel.memory.buffer.byteLength + this.copies.tileFootprint;
  }

  /** Replaces the cells with what `change` makes of them. */
  edit(change: (tree: Tree) => Tree): void {
    const before = this.tree;
    const after = this.withRoom(() => change(before));
    if (after.root !== before.root) {
      this.checkpoints.clear();
      this.restartFrom(after);
    }
  }

  /** Goes back to a generation at or before the target. Gives false if it knows none. */
  rewind(target: bigint): boolean {
    const checkpoint = this.checkpoints.backTo(target);
    if (checkpoint) {
      this.generation = checkpoint.generation;
      this.restartFrom(checkpoint.tree);
    }
    return checkpoint !== undefined;
  }

  /** Works towards `target` until the deadline. It always does some work. */
  advance(target: bigint, deadline: number): void {
    const { machine, upkeep } = this.store;
    if (this.isUnjudged && this.generation < target) {
      this.judgeBySize();
    }
    while (this.generation < target) {
      const stintEnd = Math.min(deadline, machine.now() + STINT_MS);
      const engine = this.onlyEngine ?? this.selector.engine;
      if (upkeep.isUnderWay) {
        upkeep.workUntil(deadline);
      } else if (engine === 'hashLife' ? this.copies.isTreeBehind : this.tilesMustWait) {
        if (this.updateTree(deadline) && engine !== 'hashLife') {
          this.tidy();
        }
      } else if (engine === 'hashLife') {
        this.runHashLife(target, stintEnd);
      } else {
        this.runTiles(target, stintEnd);
      }
      if (machine.now() > deadline) {
        return;
      }
    }
  }

  /** Copies the tiles' cells to the tree, if they are newer. Gives whether it finished by the deadline. */
  updateTree(deadline: number): boolean {
    return this.copies.updateTree(deadline);
  }

  /** Starts to collect garbage if much has built up. Any tree that it does not hold is then void. */
  tidy(deadline = Infinity): void {
    const { kernel, upkeep } = this.store;
    const isDue =
      !upkeep.isUnderWay && kernel.recordCount() > SPARE_RECORDS + 3 * upkeep.liveRecords;
    // The tree is brought up to date first, so that it can be drawn without waiting for the collection.
    if (isDue && this.updateTree(deadline)) {
      this.startCollection(true);
    }
  }

  /** Runs something that makes nodes, once more after a collection if the memory was full. */
  withRoom<Result>(make: () => Result): Result {
    try {
      return make();
    } catch (error) {
      if (!(error instanceof OutOfMemory)) {
        throw error;
      }
      this.startCollection(false);
      return make();
    }
  }

  private get isLookDue(): boolean {
    return this.lacksHashLife && this.cycles.isDue(this.generation);
  }

  private get tilesMustWait(): boolean {
    return this.copies.awaitsTree || (this.copies.isTreeBehind && this.isLookDue);
  }

  private restartFrom(tree: Tree): void {
    this.copies.replaceTree(tree);
    this.isUnjudged = true;
    this.selector = new EngineSelector(this.store.rule);
    this.cycles = new CycleFinder();
  }

  private judgeBySize(): void {
    this.isUnjudged = false;
    const { all, different } = squaresOf(this.tree);
    const isMachine = this.store.rule.family === 'table' && all > SQUARES_OF_A_MACHINE;
    if (isMachine || (all > MANY_SQUARES && all > 4 * different)) {
      this.leaveToHashLife(all * TILES_PER_SQUARE);
    }
  }

  private runHashLife(target: bigint, deadline: number): void {
    const { machine } = this.store;
    const { tree, generation } = this;
    const startedAt = machine.now();
    const step = this.hashLife.step(tree, generation, target - generation, deadline);
    if (step) {
      this.copies.replaceTree(step.tree);
      this.generation += step.generations;
    }
    this.selector.afterHashLife(
      machine.now() - startedAt,
      this.hashLife.rate,
      this.hashLife.hasStepped,
    );
  }

  private runTiles(target: bigint, deadline: number): void {
    if (this.isLookDue) {
      this.skipWholePeriods(target);
    }
    try {
      const tiles = this.generation < target && this.loadedTiles(deadline);
      if (tiles) {
        this.runPasses(tiles, target, deadline);
      }
    } catch (error) {
      if (!(error instanceof OutOfMemory)) {
        throw error;
      }
      // The cells are whole, but the tiles' schedule is not: they must be loaded afresh.
      this.copies.replaceTree(this.tree);
      if (this.onlyEngine) {
        throw error;
      }
      this.leaveToHashLife(Infinity);
    }
  }

  private runPasses(tiles: CopyingEngine, target: bigint, deadline: number): void {
    const { machine } = this.store;
    const startedAt = machine.now();
    const start = this.generation;
    const end = this.lacksHashLife
      ? smaller(target, start + this.cycles.untilNextLook(start))
      : target;
    const onAdvanced = (generations: bigint): void => {
      this.generation += generations;
      this.copies.noteTilesAdvanced();
    };
    do {
      tiles.pass(this.generation, end - this.generation, deadline, onAdvanced);
    } while (this.generation < end && machine.now() < deadline);

    if (this.lacksHashLife) {
      return;
    }
    const done = Number(this.generation - start);
    const remaining = Number(target - this.generation);
    this.selector.afterTiles(machine.now() - startedAt, done, remaining, tiles.count);
    if (this.selector.engine === 'hashLife') {
      this.hashLife.restart();
    }
  }

  /** Gives nothing if they are not loaded by the deadline, or cannot hold the cells. */
  private loadedTiles(deadline: number): CopyingEngine | undefined {
    if (this.copies.readyTiles) {
      return this.copies.readyTiles;
    }
    const { tree } = this;
    const Engine = this.onlyEngine === 'ranges' ? Ranges : Tiles;
    if (!Engine.canHold(tree, squaresOf(tree).all * TILES_PER_SQUARE)) {
      if (this.onlyEngine) {
        throw new Refusal(
          message(
            'This pattern is too large to run under its rule, on its grid, within the memory limit.',
          ),
        );
      }
      this.leaveToHashLife(Infinity);
      return undefined;
    }
    return this.copies.loadTiles(() => new Engine(this.store), deadline);
  }

  private leaveToHashLife(tiles: number): void {
    this.hashLife.restart();
    this.selector.startWithHashLife(tiles);
  }

  private skipWholePeriods(target: bigint): void {
    const period = this.cycles.look(this.tree, this.generation);
    const remaining = target - this.generation;
    this.generation += period ? remaining - (remaining % period) : 0n;
  }

  private startCollection(keepsResults: boolean): void {
    if (!keepsResults) {
      this.checkpoints.clear();
    }
    const kept = [
      ...this.copies.trees,
      ...this.cycles.trees,
      ...this.heldTrees(),
      ...this.checkpoints.trees,
    ];
    this.store.upkeep.startCollection(kept, keepsResults);
  }
}

const countedSquares = new WeakMap<Tree, ReturnType<typeof countSquares>>();

function squaresOf(tree: Tree): ReturnType<typeof countSquares> {
  const squares = countedSquares.get(tree) ?? countSquares(tree, SQUARE_LEVEL);
  countedSquares.set(tree, squares);
  return squares;
}
