// Splits cells into the objects that they make up. Two groups of cells are apart if each goes on
// beside the other just as it would alone. So a bi-block is two blocks, and a pulsar is one thing.
import type { Cell } from '../geometry';
import type { Grid } from '../rules/grid';
import { MIDDLE } from '../rules/neighbourhoods';
import type { ByLogic, Table } from '../rules/rule';
import { cellShownAt } from './joins';
import type { Job } from './trial';

/** Long enough for the parts of each of the library's oscillators to meet. */
export const GENERATIONS_WATCHED = 48;
const CELLS_BETWEEN_YIELDS = 4096;
const SPARKS_BETWEEN_YIELDS = 256;
const BITS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const OUTSIDE = -1;
const MIXED = -1;
/** As far as the Coe ship and the twin bees throw theirs. */
const FARTHEST_SPARK = 8;

/** For each live place, the number of one of the first cells from which it descends. */
type Ancestry = Map<number, number>;

/** The cells are counted from the corner of `field`, which has two finite sides. Gives their numbers. */
export function* separate(cells: Cell[], field: Grid, method: ByLogic): Job<number[][]> {
  const separation = new Separation(cells.length, field, method);
  const first: Ancestry = new Map(cells.map(([x, y], index) => [y * field.width + x, index]));
  let live = first;
  for (let generation = 0; generation < GENERATIONS_WATCHED; generation++) {
    live = yield* separation.step(live, generation / GENERATIONS_WATCHED);
  }
  yield* separation.attachSparks(first, live);
  const objects = new Map<number, number[]>();
  for (const index of cells.keys()) {
    const group = separation.groupOf(index);
    const members = objects.get(group) ?? [];
    members.push(index);
    objects.set(group, members);
  }
  return [...objects.values()];
}

class Separation {
  /** A disjoint-set forest over the first cells. */
  private readonly parents: Int32Array;
  private readonly table: Table;
  /** Those of a neighbourhood that the rule looks at. */
  private readonly bits: number[];

  constructor(
    count: number,
    private readonly field: Grid,
    { table, neighbourhood }: ByLogic,
  ) {
    this.table = table;
    this.bits = [MIDDLE, ...neighbourhood.ring];
    this.parents = new Int32Array(count).map((_, index) => index);
  }

  groupOf(cell: number): number {
    const { parents } = this;
    let at = cell;
    while (parents[at] !== at) {
      at = parents[at] = parents[parents[at]!]!;
    }
    return at;
  }

  /** Gives the next generation, and joins the groups that affect each other on the way to it. */
  *step(live: Ancestry, progress: number): Job<Ancestry> {
    const sights = new Map<number, { neighbourhood: number; group: number }>();
    let done = 0;
    for (const [place, ancestor] of live) {
      const group = this.groupOf(ancestor);
      for (const bit of this.bits) {
        const onlooker = this.beside(place, bit);
        const sight = sights.get(onlooker);
        if (sight) {
          sight.neighbourhood |= 1 << (8 - bit);
          sight.group = sight.group === group ? group : MIXED;
        } else if (onlooker !== OUTSIDE) {
          sights.set(onlooker, { neighbourhood: 1 << (8 - bit), group });
        }
      }
      if (++done % CELLS_BETWEEN_YIELDS === 0) {
        yield progress;
      }
    }
    const next: Ancestry = new Map();
    for (const [place, { neighbourhood: presumed, group }] of sights) {
      const neighbourhood = this.neighbourhoodAt(place, presumed, live);
      const ancestor = group === MIXED ? this.judge(place, neighbourhood, live) : group;
      if (this.table[neighbourhood]) {
        next.set(place, ancestor);
      }
      if (++done % CELLS_BETWEEN_YIELDS === 0) {
        yield progress;
      }
    }
    return next;
  }

  /** A spark dies without touching anything, but is part of the nearest object that lives on. */
  *attachSparks(first: Ancestry, last: Ancestry): Job<void> {
    const lasting = new Set([...last.values()].map((ancestor) => this.groupOf(ancestor)));
    const isLasting = (cell: number | undefined): boolean =>
      cell !== undefined && lasting.has(this.groupOf(cell));
    let sparks = [...first].filter(([, cell]) => !isLasting(cell));
    for (let reach = 1; reach <= FARTHEST_SPARK; reach++) {
      for (const [index, [place, cell]] of sparks.entries()) {
        const near = isLasting(cell) ? [] : this.ringAround(place, reach);
        const owner = near.map((other) => first.get(other)).find(isLasting);
        this.parents[this.groupOf(cell)] = this.groupOf(owner ?? cell);
        if (index % SPARKS_BETWEEN_YIELDS === 0) {
          yield 1;
        }
      }
      sparks = sparks.filter(([, cell]) => !isLasting(cell));
    }
  }

  /** The places that are so many steps of a chess king away. */
  private ringAround(place: number, reach: number): number[] {
    return Array.from({ length: 2 * reach }, (_, at) => at - reach).flatMap((along) => [
      this.shifted(place, along, -reach),
      this.shifted(place, reach, along),
      this.shifted(place, -along, reach),
      this.shifted(place, -reach, -along),
    ]);
  }

  /** For a place that sees several groups. Gives the one to which its next cell would belong. */
  private judge(place: number, neighbourhood: number, live: Ancestry): number {
    const seenByGroup = new Map<number, number>();
    for (const bit of this.bits) {
      if ((neighbourhood >> bit) & 1) {
        const group = this.groupOf(live.get(this.beside(place, bit))!);
        seenByGroup.set(group, (seenByGroup.get(group) ?? 0) | (1 << bit));
      }
    }
    const groups = [...seenByGroup.keys()];
    const givingLife = groups.filter((group) => this.table[seenByGroup.get(group)!]);
    const areApart = !live.has(place) && givingLife.length === Number(this.table[neighbourhood]);
    if (!areApart) {
      groups.forEach((group) => (this.parents[group] = groups[0]!));
    }
    return givingLife[0] ?? groups[0]!;
  }

  /** The place that a bit of a neighbourhood stands for. */
  private beside(place: number, bit: number): number {
    return this.shifted(place, (bit % 3) - 1, Math.floor(bit / 3) - 1);
  }

  private shifted(place: number, across: number, down: number): number {
    const { width, height } = this.field;
    const x = (place % width) + across;
    const y = Math.floor(place / width) + down;
    if (x >= 0 && x < width && y >= 0 && y < height) {
      return y * width + x;
    }
    const shown = cellShownAt(this.field, x, y);
    return shown ? shown[1] * width + shown[0] : OUTSIDE;
  }

  /** Across a twisted edge a cell is not seen from the side that it looks at, so the rim looks for itself. */
  private neighbourhoodAt(place: number, presumed: number, live: Ancestry): number {
    const { width, height } = this.field;
    const [x, y] = [place % width, Math.floor(place / width)];
    if (x > 0 && x < width - 1 && y > 0 && y < height - 1) {
      return presumed;
    }
    return BITS.reduce((bits, bit) => bits | (Number(live.has(this.beside(place, bit))) << bit), 0);
  }
}
