// Runs soups until they settle, and says what objects they leave.
import { type Census, checkCensusRule, takeCensus } from '../analysis/census';
import type { Job } from '../analysis/trial';
import { Evolution } from '../engines/evolution';
import type { Cell } from '../geometry';
import type { Machine } from '../kernels';
import { WIDEST_LISTING } from '../limits';
import { UNBOUNDED } from '../rules/grid';
import type { Rule } from '../rules/rule';
import { treeOfCells } from '../tree/canvas';
import { cellsOf } from '../tree/runs';
import { Store } from '../tree/store';
import { Tree } from '../tree/tree';
import { UNSETTLED } from './tally';

/** Three passes of the tiles, and a multiple of the common periods. */
const GENERATIONS_A_SAMPLE = 24n;
/** In samples. */
const LONGEST_RHYTHM = 20;
const SHORTEST_PROOF = 6;
const MOST_SAMPLES = 1250;
/** A soup that has passed this is taken to grow without end. */
const LARGEST_POPULATION = 10_000;
const MOST_KNOWN_CLUSTERS = 50_000;

export class Searcher {
  private readonly store: Store;
  private readonly evolution: Evolution;
  /** By shape: a cluster's objects, or nothing if it does not repeat by itself. */
  private readonly clusters = new Map<string, string[] | undefined>();

  constructor(machine: Machine, rule: Rule) {
    this.store = new Store(machine, { ...(rule.unmarked ?? rule), grid: UNBOUNDED });
    checkCensusRule(this.store.rule);
    this.evolution = new Evolution(Tree.empty(this.store), 0n, { onlyEngine: 'tiles' });
  }

  /** An apgcode for each object, or `UNSETTLED`. */
  *objectsFrom(soup: Cell[]): Job<string[]> {
    const { evolution } = this;
    evolution.edit(() => treeOfCells(this.store, soup));
    evolution.tidy();
    if (!(yield* this.settle())) {
      return [UNSETTLED];
    }
    const objects: string[] = [];
    for (const cluster of clustersOf(cellsOf(evolution.tree, WIDEST_LISTING)!)) {
      const known = yield* this.objectsIn(cluster);
      if (!known) {
        // Its parts lie far apart just now, as a pulsar's can.
        return codesIn(yield* takeCensus(evolution.tree));
      }
      objects.push(...known);
    }
    return objects;
  }

  /** Gives whether the population has come to keep a rhythm. */
  private *settle(): Job<boolean> {
    const { evolution } = this;
    const populations: number[] = [];
    // For each rhythm, how many samples in a row have kept it.
    const streaks = new Int32Array(LONGEST_RHYTHM + 1);
    while (populations.length < MOST_SAMPLES && (populations.at(-1) ?? 0) < LARGEST_POPULATION) {
      evolution.advance(evolution.generation + GENERATIONS_A_SAMPLE, Infinity);
      const population = Number(evolution.population);
      for (let rhythm = 1; rhythm <= LONGEST_RHYTHM; rhythm++) {
        streaks[rhythm] = populations.at(-rhythm) === population ? streaks[rhythm]! + 1 : 0;
        if (streaks[rhythm]! >= SHORTEST_PROOF + rhythm) {
          return true;
        }
      }
      populations.push(population);
      yield 0;
    }
    return false;
  }

  private *objectsIn(cluster: Cell[]): Job<string[] | undefined> {
    const [left, top] = cluster[0]!;
    const shape = cluster.map(([x, y]): Cell => [x - left, y - top]);
    const key = shape.join(' ');
    if (!this.clusters.has(key)) {
      const census = yield* takeCensus(treeOfCells(this.store, shape));
      if (this.clusters.size === MOST_KNOWN_CLUSTERS) {
        this.clusters.clear();
      }
      this.clusters.set(key, census.unsettled > 0 ? undefined : codesIn(census));
    }
    return this.clusters.get(key);
  }
}

function codesIn({ objects, unsettled }: Census): string[] {
  const codes = objects.flatMap(({ apgcode, count }) => Array<string>(count).fill(apgcode));
  return unsettled > 0 ? [...codes, UNSETTLED] : codes;
}

/** Cells in reading order, in sets of which no two have a neighbour in common. */
function clustersOf(cells: Cell[]): Cell[][] {
  const parents = cells.map((_, at) => at);
  const rootOf = (at: number): number =>
    parents[at] === at ? at : (parents[at] = rootOf(parents[at]!));
  for (const [at, [x, y]] of cells.entries()) {
    for (let other = at - 1; other >= 0 && cells[other]![1] >= y - 2; other--) {
      if (Math.abs(cells[other]![0] - x) <= 2) {
        parents[rootOf(at)] = rootOf(other);
      }
    }
  }
  const clusters = new Map<number, Cell[]>();
  for (const [at, cell] of cells.entries()) {
    const cluster = clusters.get(rootOf(at)) ?? [];
    cluster.push(cell);
    clusters.set(rootOf(at), cluster);
  }
  return [...clusters.values()];
}
