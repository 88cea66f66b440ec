import { message, Refusal, withCommas } from '../../messages';
import type { Rectangle } from '../geometry';
import { DEEPEST_TREE, LONGEST_GRID_SIDE } from '../limits';

/** In the order of the tile kernel's enum. */
export const TOPOLOGIES = ['plane', 'torus', 'klein', 'cross', 'sphere'] as const;
export type Topology = (typeof TOPOLOGIES)[number];

export interface Grid {
  topology: Topology;
  /** 0 for a side without end. */
  width: number;
  height: number;
  /** How far the top and bottom edges are slid along each other. */
  shiftX: number;
  shiftY: number;
  /** On a Klein bottle: the twist is in the top and bottom edges, and not in the sides. */
  twistsTop: boolean;
}

export const UNBOUNDED = plainGrid('plane', 0, 0);

const SUFFIX = /^([ptkcs])(\d+)(\*?)([+-]\d+)?(\*?)(?:,(\d+)(\*?)([+-]\d+)?(\*?))?$/i;

export function plainGrid(topology: Topology, width: number, height: number): Grid {
  return { topology, width, height, shiftX: 0, shiftY: 0, twistsTop: false };
}

export function isBounded({ width, height }: Grid): boolean {
  return width > 0 || height > 0;
}

/** A side without end reaches past any cell. */
export function areaOf({ width, height }: Pick<Grid, 'width' | 'height'>): Rectangle {
  const length = (side: number): bigint => (side > 0 ? BigInt(side) : 4n << BigInt(DEEPEST_TREE));
  const size = { width: length(width), height: length(height) };
  return { x: -(size.width / 2n), y: -(size.height / 2n), ...size };
}

/** Reads what follows the colon of a rule, such as `T30+5,20`. */
export function parseGrid(suffix: string): Grid {
  const parts = SUFFIX.exec(suffix);
  const topology = TOPOLOGIES.find((name) => name[0] === parts?.[1]?.toLowerCase());
  if (!parts || !topology) {
    throw new Refusal(
      message('":{0}" is not a grid. A grid is like :P30,20 or :T30,20, or K, C or S.', suffix),
    );
  }
  const width = Number(parts[2]);
  const height = Number(parts[6] ?? width);
  const twistsTop = Boolean(parts[3] || parts[5]);
  const twistsSides = Boolean(parts[7] || parts[9]);
  const shiftX = Number(parts[4] ?? 0);
  const shiftY = Number(parts[8] ?? 0);
  const grid = { topology, width, height, shiftX, shiftY, twistsTop };

  if (Math.max(width, height, Math.abs(shiftX), Math.abs(shiftY)) > LONGEST_GRID_SIDE) {
    throw new Refusal(
      message(
        'The grid ":{0}" is too large: a side has at most {1} cells.',
        suffix,
        withCommas(LONGEST_GRID_SIDE),
      ),
    );
  }
  if (!canBeJoined(grid, twistsSides)) {
    throw new Refusal(message('The edges of the grid ":{0}" cannot be joined that way.', suffix));
  }
  return isBounded(grid) ? withSimplestShifts(grid) : UNBOUNDED;
}

/** With its colon, or empty for the unbounded plane. */
export function formatGrid(grid: Grid): string {
  const { topology, width, height, shiftX, shiftY, twistsTop } = grid;
  if (!isBounded(grid)) {
    return '';
  }
  const side = (length: number, isTwisted: boolean, shift: number): string => {
    const twist = topology === 'klein' && isTwisted ? '*' : '';
    return `${length}${twist}${shift > 0 ? '+' : ''}${shift || ''}`;
  };
  const second = topology === 'sphere' ? '' : `,${side(height, !twistsTop, shiftY)}`;
  return `:${topology.charAt(0).toUpperCase()}${side(width, twistsTop, shiftX)}${second}`;
}

function canBeJoined(grid: Grid, twistsSides: boolean): boolean {
  const { topology, width, height, shiftX, shiftY, twistsTop } = grid;
  const isFinite = width > 0 && height > 0;
  const isShifted = shiftX !== 0 || shiftY !== 0;
  const isTwisted = twistsTop || twistsSides;
  switch (topology) {
    case 'plane':
      return !isShifted && !isTwisted;
    case 'torus':
      return !isTwisted && (!isShifted || (isFinite && (shiftX === 0 || shiftY === 0)));
    case 'klein':
      return isFinite && !(twistsTop && twistsSides) && (twistsTop ? shiftY : shiftX) === 0;
    case 'cross':
      return isFinite && !isShifted && !isTwisted;
    case 'sphere':
      return isFinite && !isShifted && !isTwisted && width === height;
  }
}

/** As in Golly, any shift of a Klein bottle counts as 1, and only along an edge of even length. */
function withSimplestShifts(grid: Grid): Grid {
  const simplify = (shift: number, length: number): number => {
    if (shift === 0 || shift % length === 0) {
      return 0;
    }
    return grid.topology === 'klein' ? 1 - (length % 2) : shift % length;
  };
  return {
    ...grid,
    shiftX: simplify(grid.shiftX, grid.width),
    shiftY: simplify(grid.shiftY, grid.height),
  };
}
