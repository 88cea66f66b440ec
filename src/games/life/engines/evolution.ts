import { message, Refusal } from '../../messages';
import { OutOfMemory } from '../outOfMemory';
import { smaller } from '../geometry';
import { isBounded } from '../rules/grid';
import type { EngineName } from '../rules/rule';
import { countSquares, populationOf } from '../tree/measure';
import type { Store } from '../tree/store';
import type { Tree } from '../tree/tree';
import { Checkpoints } from './checkpoints';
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

/** A world's cells through time. The tree and the tiles each catch up only when they are needed. */
export class Evolution {
  /** These are given up when the memory is full. */
  readonly checkpoints = new Checkpoints();
  private readonly store: Store;
  private readonly hashLife: HashLife;
  /** It cannot leap through time, so it looks out for a cycle. */
  private readonly lacksHashLife: boolean;
  private readonly onlyEngine: EngineName | undefined;
  private readonly heldTrees: () => Tree[];
  private selector: EngineSelector;
  private cycles = new CycleFinder();
  private tiles: CopyingEngine | undefined;
  private newest: 'tree' | 'tiles' | 'both' = 'tree';
  private isUnjudged = true;

  constructor(
    private lastTree: Tree,
    public generation: bigint,
    { onlyEngine, heldTrees = () => [] }: Options = {},
  ) {
    this.store = lastTree.store;
    this.selector = new EngineSelector(this.store.rule);
    this.hashLife = new HashLife(this.store, (keepsResults) => this.startCollection(keepsResults));
    const { engines, grid } = this.store.rule;
    this.lacksHashLife = isBounded(grid) || !engines.includes('hashLife');
    this.onlyEngine = this.lacksHashLife ? engines.find((name) => name !== 'hashLife') : onlyEngine;
    this.heldTrees = heldTrees;
  }

  get tree(): Tree {
    const { tiles } = this;
    if (this.newest === 'tiles' && tiles) {
      this.lastTree = this.withRoom(() => tiles.toTree());
      this.newest = 'both';
    }
    return this.lastTree;
  }

  get population(): bigint {
    return this.newest === 'tiles' && this.tiles ? this.tiles.population : populationOf(this.tree);
  }

  /** What HashLife has learnt is garbage to the collector, so it is not tidied in the middle of a jump. */
  get isLearning(): boolean {
    return (this.onlyEngine ?? this.selector.engine) === 'hashLife';
  }

  get footprint(): number {
    return this.store.kernel.memory.buffer.byteLength + (this.tiles?.footprint ?? 0);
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

  /** Starts to collect garbage if much has built up. Any tree that it does not hold is then void. */
  tidy(): void {
    const { kernel, upkeep } = this.store;
    if (!upkeep.isUnderWay && kernel.recordCount() > SPARE_RECORDS + 3 * upkeep.liveRecords) {
      // Brought up to date first, so that the world can be drawn without waiting for the collection.
      this.lastTree = this.tree;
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

  private restartFrom(tree: Tree): void {
    this.lastTree = tree;
    this.newest = 'tree';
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
      this.lastTree = step.tree;
      this.newest = 'tree';
      this.generation += step.generations;
    }
    this.selector.afterHashLife(
      machine.now() - startedAt,
      this.hashLife.rate,
      this.hashLife.hasStepped,
    );
  }

  private runTiles(target: bigint, deadline: number): void {
    try {
      const tiles = this.loadedTiles();
      if (tiles) {
        this.runPasses(tiles, target, deadline);
      }
    } catch (error) {
      if (!(error instanceof OutOfMemory)) {
        throw error;
      }
      // The cells are whole, but the tiles' schedule is not: they must be loaded afresh.
      this.lastTree = this.tree;
      this.newest = 'tree';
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
      this.newest = 'tiles';
    };
    do {
      tiles.pass(this.generation, end - this.generation, deadline, onAdvanced);
    } while (this.generation < end && machine.now() < deadline);

    if (this.lacksHashLife) {
      this.skipWholePeriods(target);
      return;
    }
    const done = Number(this.generation - start);
    const remaining = Number(target - this.generation);
    this.selector.afterTiles(machine.now() - startedAt, done, remaining, tiles.count);
    if (this.selector.engine === 'hashLife') {
      this.hashLife.restart();
    }
  }

  private loadedTiles(): CopyingEngine | undefined {
    if (this.tiles && this.newest !== 'tree' && !this.tiles.wantsReload) {
      return this.tiles;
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
    this.tiles ??= new Engine(this.store);
    this.newest = 'tree';
    this.tiles.load(tree);
    this.newest = 'both';
    return this.tiles;
  }

  private leaveToHashLife(tiles: number): void {
    this.hashLife.restart();
    this.selector.startWithHashLife(tiles);
  }

  private skipWholePeriods(target: bigint): void {
    if (this.generation < target && this.cycles.isDue(this.generation)) {
      const period = this.cycles.look(this.tree, this.generation);
      const remaining = target - this.generation;
      this.generation += period ? remaining - (remaining % period) : 0n;
      this.tidy();
    }
  }

  private startCollection(keepsResults: boolean): void {
    if (!keepsResults) {
      this.checkpoints.clear();
    }
    const kept = [
      this.lastTree,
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
