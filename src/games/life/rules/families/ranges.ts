// Rules that count cells within a range: Larger than Life, and HROT, which has lists of counts.
import { message, Refusal } from '../../../messages';
import { formatGrid, type Grid, isBounded, UNBOUNDED } from '../grid';
import type { ByCount, Interval, Rule } from '../rule';
import { backgroundOf, checkStates } from '../tables';
import { parseShape } from './rangeShapes';

const LARGER_THAN_LIFE =
  /^R(\d{1,9}),C(\d{1,9}),M([01]),S(\d{1,9})\.\.(\d{1,9}),B(\d{1,9})\.\.(\d{1,9})(?:,N(.+))?$/;
/** Kellie Evans's: the range, the limits of birth, and those of survival. */
const FIVE_NUMBERS = /^(\d{1,9}),(\d{1,9}),(\d{1,9}),(\d{1,9}),(\d{1,9})$/;
const HROT = /^R(\d{1,9}),C(\d{1,9}),S([\d,-]*),B([\d,-]*?)(?:,N(.+))?$/;

interface Parts {
  name: string;
  range: number;
  /** 0 and 1 stand for 2. */
  states: number;
  middle: number;
  survival: Interval[];
  birth: Interval[];
  shape: string;
}

export function parseRanges(text: string): Rule | undefined {
  const upperCase = text.toUpperCase().replace(FIVE_NUMBERS, 'R$1,C0,M1,S$4..$5,B$2..$3,NM');
  const parts = largerThanLifeParts(upperCase) ?? hrotParts(upperCase);
  const shape = parts && parseShape(parts.shape, parts.range, parts.middle);
  if (!shape) {
    return undefined;
  }
  const { name } = parts;
  const states = Math.max(2, parts.states);
  checkStates(name, states, 'dead');
  const weights = shape.stateWeights ?? Array.from({ length: states }, (_, at) => Number(at === 1));
  if (weights.length !== states) {
    return undefined;
  }
  // Where dead cells weigh something, counts are taken from that of empty space.
  const emptyCount = weights[0]! && weights[0] * totalWeightOf(shape);
  const fromEmpty = ([least, most]: Interval): Interval => [least - emptyCount, most - emptyCount];
  const method: ByCount = {
    kind: 'count',
    range: shape.range,
    weightAt: shape.weightAt,
    stateWeights: weights.map((weight) => weight - weights[0]!),
    birth: parts.birth.map(fromEmpty),
    survival: parts.survival.map(fromEmpty),
  };
  const isEmptyBorn = includes(method.birth, 0);
  const background = backgroundOf(
    isEmptyBorn,
    isEmptyBorn && includes(method.survival, fullCountOf(method)),
  );
  checkStates(name, states, background);
  const family = states > 2 ? 'generations' : 'twoState';
  const { lattice } = shape;
  return {
    name,
    grid: UNBOUNDED,
    family,
    states,
    lattice,
    method,
    engines: ['ranges'],
    background,
  };
}

/** The count where every cell is alive. */
export function fullCountOf(method: ByCount): number {
  return method.stateWeights[1]! * totalWeightOf(method);
}

/** As in Golly, a side is at least twice the range. */
export function gridForRange(grid: Grid, range: number): Grid {
  if (!['plane', 'torus'].includes(grid.topology) || grid.shiftX !== 0 || grid.shiftY !== 0) {
    throw new Refusal(
      message(
        'A Larger than Life rule runs on a plane or a plain torus, which "{0}" is not.',
        formatGrid(grid),
      ),
    );
  }
  const side = (length: number): number => Math.max(length, 2 * range);
  return isBounded(grid) ? { ...grid, width: side(grid.width), height: side(grid.height) } : grid;
}

function largerThanLifeParts(text: string): Parts | undefined {
  const found = LARGER_THAN_LIFE.exec(text);
  if (!found) {
    return undefined;
  }
  const numberAt = (group: number): number => Number(found[group]);
  const [range, states, middle] = [numberAt(1), numberAt(2), numberAt(3)];
  const survival: Interval = [numberAt(4), numberAt(5)];
  const birth: Interval = [numberAt(6), numberAt(7)];
  if (survival[0] > survival[1] || birth[0] > birth[1]) {
    return undefined;
  }
  const shape = found[8] ?? 'M';
  const counts = `S${survival.join('..')},B${birth.join('..')}`;
  const name = `R${range},C${states > 2 ? states : 0},M${middle},${counts},N${shape}`;
  return { name, range, states, middle, survival: [survival], birth: [birth], shape };
}

function hrotParts(text: string): Parts | undefined {
  const found = HROT.exec(text);
  const survival = found && parseList(found[3]!);
  const birth = found && parseList(found[4]!);
  if (!survival || !birth) {
    return undefined;
  }
  const [range, states, shape] = [Number(found[1]), Number(found[2]), found[5] ?? 'M'];
  const counts = `S${formatList(survival)},B${formatList(birth)}`;
  const name = `R${range},C${Math.max(2, states)},${counts}${shape === 'M' ? '' : `,N${shape}`}`;
  return { name, range, states, middle: 0, survival, birth, shape };
}

/** Such as `4-6,9`. Intervals that touch are joined. */
function parseList(text: string): Interval[] | undefined {
  const items = text.split(',').filter(Boolean);
  const intervals = items
    .map((item) => item.split('-').map(Number))
    .map(([least = 0, most = least]): Interval => [least, most]);
  if (
    !items.every((item) => /^\d{1,9}(-\d{1,9})?$/.test(item)) ||
    intervals.some(([least, most]) => least > most)
  ) {
    return undefined;
  }
  const joined: Interval[] = [];
  for (const [least, most] of intervals.sort(([first], [second]) => first - second)) {
    const last = joined.at(-1);
    if (last && least <= last[1] + 1) {
      joined[joined.length - 1] = [last[0], Math.max(most, last[1])];
    } else {
      joined.push([least, most]);
    }
  }
  return joined;
}

function formatList(intervals: Interval[]): string {
  return intervals.map(([least, most]) => (least === most ? least : `${least}-${most}`)).join();
}

function includes(intervals: readonly Interval[], count: number): boolean {
  return intervals.some(([least, most]) => count >= least && count <= most);
}

export function totalWeightOf({ range, weightAt }: Pick<ByCount, 'range' | 'weightAt'>): number {
  let total = 0;
  for (let y = -range; y <= range; y++) {
    for (let x = -range; x <= range; x++) {
      total += weightAt(x, y);
    }
  }
  return total;
}
