// Life the plain way, a cell at a time, as the standard for the engines.
import type { Grid } from '../../src/games/life/rules/grid';
import { type ByCount, type Interval, rangeOf, type Rule } from '../../src/games/life/rules/rule';
import type { Cells } from './life';

type StateAt = (across: number, down: number) => number;

const offsetsWithin = (range: number) => {
  const steps = Array.from({ length: 2 * range + 1 }, (_, at) => at - range);
  return steps.flatMap((down) => steps.map((across) => [across, down]));
};

const AROUND = offsetsWithin(1);

export function referenceStep(cells: Cells, rule: Rule, generation: number): Cells {
  // Under B0 the cells are held inverted: always with S8, and otherwise on odd generations.
  const inversionAt = (at: number) =>
    Number(rule.background === 'alive' || (rule.background === 'alternating' && at % 2 === 1));
  const next: Cells = new Map();

  for (const key of candidates(cells, rule)) {
    const [x, y] = key.split(',').map(Number);
    const stateAt: StateAt = (across, down) =>
      (cells.get(place(rule.grid, x + across, y + down)) ?? 0) ^ inversionAt(generation);
    const isUpsideDown = rule.lattice === 'triangular' && (x + y) % 2 !== 0;
    const state = nextState(rule, stateAt, isUpsideDown) ^ inversionAt(generation + 1);
    if (state !== 0) {
      next.set(key, state);
    }
  }
  return next;
}

function nextState(rule: Rule, stateAt: StateAt, isUpsideDown: boolean) {
  const { method } = rule;
  const own = stateAt(0, 0);
  if (method.kind === 'count') {
    return aged(rule, own, livesByCount(method, stateAt, isUpsideDown));
  }
  const around = AROUND.map(([across, down]) => stateAt(across, down));
  if (method.kind === 'lookup') {
    return method.next(Uint8Array.from(around));
  }
  const isAlive = (state: number) => (rule.family === 'history' ? state % 2 === 1 : state === 1);
  const lives = method.table[around.reduce((bits, state, at) => bits | (+isAlive(state) << at), 0)];
  return rule.family === 'history'
    ? marked(own, lives, around.includes(6))
    : aged(rule, own, lives);
}

function livesByCount(method: ByCount, stateAt: StateAt, isUpsideDown: boolean) {
  const count = offsetsWithin(method.range).reduce(
    (sum, [across, down]) =>
      sum +
      method.weightAt(across, isUpsideDown ? -down : down) *
        method.stateWeights[stateAt(across, down)],
    0,
  );
  const holds = ([least, most]: Interval) => count >= least && count <= most;
  return (stateAt(0, 0) === 0 ? method.birth : method.survival).some(holds);
}

function marked(state: number, lives: boolean, touchesBoundary: boolean) {
  if (state % 2 === 1) {
    const deadState = state === 1 ? 2 : 4;
    return lives && !touchesBoundary ? state : deadState;
  }
  return lives ? { 0: 1, 2: 1, 4: 3, 6: 6 }[state]! : state;
}

function aged({ states }: Rule, state: number, lives: boolean) {
  if (state === 0 || (state === 1 && lives)) {
    return lives ? 1 : 0;
  }
  return (state + 1) % states;
}

function candidates(cells: Cells, rule: Rule) {
  const offsets = offsetsWithin(rangeOf(rule));
  const keys = [...cells.keys()].flatMap((key) => {
    const [x, y] = key.split(',').map(Number);
    return offsets.map(([across, down]) => place(rule.grid, x + across, y + down));
  });
  return new Set(keys.filter((key) => key !== 'nowhere'));
}

/** The cell that stands at a place, which may be just outside the grid. */
function place(grid: Grid, cellX: number, cellY: number): string {
  const { width, height } = grid;
  let x = cellX + (width >> 1);
  let y = cellY + (height >> 1);
  const pastX = width === 0 ? 0 : Math.floor(x / width);
  const pastY = height === 0 ? 0 : Math.floor(y / height);
  if (pastX === 0 && pastY === 0) {
    return `${cellX},${cellY}`;
  }

  if (grid.topology === 'plane') {
    return 'nowhere';
  } else if (grid.topology === 'torus') {
    [x, y] = [x + pastY * grid.shiftX, y + pastX * grid.shiftY];
  } else if (grid.topology === 'klein') {
    x = grid.twistsTop && pastY ? width - 1 - x - grid.shiftX : x;
    y = !grid.twistsTop && pastX ? height - 1 - y - grid.shiftY : y;
  } else if (pastX && pastY) {
    [x, y] = [x - pastX, y - pastY];
  } else if (grid.topology === 'cross') {
    [x, y] = pastX ? [x, height - 1 - y] : [width - 1 - x, y];
  } else {
    [x, y] = [y - pastY, x - pastX];
  }
  const wrap = (at: number, side: number) =>
    side === 0 ? at : (((at % side) + side) % side) - (side >> 1);
  return `${wrap(x, width)},${wrap(y, height)}`;
}
