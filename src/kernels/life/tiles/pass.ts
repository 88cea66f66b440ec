// A pass moves the world on by up to eight generations. Tiles are stepped into their spare
// planes, in as many calls as the host likes, and the world changes only when the pass is ended.
import { LARGE_BLOCK } from '../block';
import { stepBlock } from '../step';
import { fillAcrossEdges, wakeAcrossEdges } from './edges';
import { drawGridMask, tileTouchesGrid, Topology, topology, windowCrossesEdge } from './grid';
import { isAnyAwake, clearSchedule, takeAwakeTile, wake } from './schedule';
import {
  CELLS,
  cellsOf,
  CHANGE_SEEN_BY,
  COLUMN,
  findOrAddTile,
  neighbour,
  NEXT_CELLS,
  NEXT_CHANGED,
  ROW,
  tileAt,
  tileCount,
  VOID,
} from './tile';
import { applyMask, fillWindow, trimWindow } from './window';

const gridMask = memory.data(<i32>LARGE_BLOCK, 16);

let generations: u32 = 0;
let parity: u32 = 0;
let firstChanged: usize = 0;

/** Sleep holds only among passes of one kind, so a new kind wakes all that can see a cell. */
export function setPassKind(passGenerations: u32, passParity: u32): void {
  generations = passGenerations;
  parity = passParity;
  firstChanged = 0;
  clearSchedule();
  const count = tileCount();
  for (let index = 0; index < count; index++) {
    const tile = tileAt(index);
    wakeOnlookers(tile, trimWindow(cellsOf(tile), cellsOf(VOID)));
  }
}

/** Gives whether the pass has no tile left to step. */
export function stepTiles(most: i32): bool {
  for (let stepped = 0; stepped < most && isAnyAwake(); stepped++) {
    stepTile(takeAwakeTile());
  }
  return !isAnyAwake();
}

/** Gives whether anything changed. */
export function endPass(): bool {
  const changed = firstChanged;
  firstChanged = 0;
  for (let tile = changed; tile; tile = load<usize>(tile, NEXT_CHANGED)) {
    const before = cellsOf(tile);
    store<usize>(tile, load<usize>(tile, NEXT_CELLS), CELLS);
    store<usize>(tile, before, NEXT_CELLS);
  }
  // Waking adds tiles and can run out of memory, so it comes after the world is whole.
  for (let tile = changed; tile; tile = load<usize>(tile, NEXT_CHANGED)) {
    wakeOnlookers(tile, load<u32>(tile, CHANGE_SEEN_BY));
  }
  return changed !== 0;
}

function stepTile(tile: usize): void {
  const block = load<usize>(tile, NEXT_CELLS);
  fillWindow(tile, block);
  if (windowCrossesEdge(tile)) {
    stepAtEdge(tile, block);
  } else {
    stepBlock(block, LARGE_BLOCK, generations, parity);
  }
  const seenBy = trimWindow(block, cellsOf(tile));
  if (seenBy) {
    store<u32>(tile, seenBy, CHANGE_SEEN_BY);
    store<usize>(tile, firstChanged, NEXT_CHANGED);
    firstChanged = tile;
  }
}

/** Past a hard edge, cells die every generation. Past a joined one, they live to the pass's end. */
function stepAtEdge(tile: usize, block: usize): void {
  drawGridMask(tile, gridMask);
  fillAcrossEdges(tile, block);
  const stride = topology === Topology.Plane ? 1 : generations;
  for (let done: u32 = 0; done < generations; done += stride) {
    stepBlock(block, LARGE_BLOCK, stride, parity + done);
    applyMask(block, gridMask);
  }
}

function wakeOnlookers(tile: usize, places: u32): void {
  for (let left = places; left; left &= left - 1) {
    const place = <i32>ctz(left);
    const known = neighbour(tile, place);
    if (known !== VOID) {
      wake(known);
      continue;
    }
    const column = load<i32>(tile, COLUMN) + (place % 3) - 1;
    const row = load<i32>(tile, ROW) + place / 3 - 1;
    if (tileTouchesGrid(column, row)) {
      wake(findOrAddTile(column, row));
    }
  }
  if (places && windowCrossesEdge(tile)) {
    wakeAcrossEdges(tile);
  }
}
