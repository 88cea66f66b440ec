// Life the plain way, a cell at a time, as the standard for the engines.
import type { Grid } from '../../src/games/life/rules/grid';
import { nameOf } from '../../src/games/life/rules/neighbourhoods';
import type { Rule } from '../../src/games/life/rules/rule';
import type { Cells } from './life';

const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy]));
const NAMES = Array.from({ length: 512 }, (_, neighbourhood) => nameOf(neighbourhood));

export function referenceStep(cells: Cells, rule: Rule, generation: number): Cells {
  // Under B0 the cells are held inverted: always with S8, and otherwise on odd generations.
  const isInverted = (at: number) =>
    rule.birth.has('0') && (rule.survival.has('8') || at % 2 === 1);
  const isOdd = (state: number) => (rule.family === 'history' ? state % 2 === 1 : state === 1);
  const next: Cells = new Map();

  for (const key of candidates(cells, rule.grid)) {
    const [x, y] = key.split(',').map(Number);
    const around = AROUND.map(([dx, dy]) => cells.get(place(rule.grid, x + dx, y + dy)) ?? 0);
    const alive = around.map((state) => isOdd(state) !== isInverted(generation));
    const name = NAMES[alive.reduce((bits, isAlive, cell) => bits | (+isAlive << cell), 0)];
    const lives = (alive[4] ? rule.survival : rule.birth).has(name) !== isInverted(generation + 1);
    const state = nextState(rule, around[4], lives, around.includes(6));
    if (state !== 0) {
      next.set(key, state);
    }
  }
  return next;
}

function nextState(rule: Rule, state: number, lives: boolean, touchesBoundary: boolean) {
  if (rule.family === 'history') {
    if (state % 2 === 1) {
      const deadState = state === 1 ? 2 : 4;
      return lives && !touchesBoundary ? state : deadState;
    }
    return lives ? { 0: 1, 2: 1, 4: 3, 6: 6 }[state]! : state;
  }
  if (state === 0 || (state === 1 && lives)) {
    return lives ? 1 : 0;
  }
  return (state + 1) % rule.states;
}

function candidates(cells: Cells, grid: Grid) {
  const keys = [...cells.keys()].flatMap((key) => {
    const [x, y] = key.split(',').map(Number);
    return AROUND.map(([dx, dy]) => place(grid, x + dx, y + dy));
  });
  return new Set(keys.filter((key) => key !== 'nowhere'));
}

/** The cell that stands at a place, which may be one step outside the grid. */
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
