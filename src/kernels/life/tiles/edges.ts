// Looks across joined edges. Seeing is mutual, so one walk serves two ends: the tiles whose cells
// show in a window are the very tiles that a change in that window's tile must wake.
import { LARGE_BLOCK, rowAddress } from '../block';
import { planes } from '../rule';
import {
  bottom,
  findTwistedSource,
  height,
  isInGrid,
  left,
  right,
  shiftX,
  shiftY,
  sourceX,
  sourceY,
  top,
  Topology,
  topology,
  width,
} from './grid';
import { wake } from './schedule';
import {
  cellsOf,
  findOrAddTile,
  findTile,
  floorDivide,
  RIM,
  SIDE,
  VOID,
  WINDOW,
  windowLeft,
  windowTop,
} from './tile';

const WAKE_INSTEAD: usize = 0;

export function fillAcrossEdges(tile: usize, block: usize): void {
  visitAcrossEdges(tile, block);
}

export function wakeAcrossEdges(tile: usize): void {
  visitAcrossEdges(tile, WAKE_INSTEAD);
}

function visitAcrossEdges(tile: usize, block: usize): void {
  if (topology === Topology.Torus) {
    visitCopies(windowLeft(tile), windowTop(tile), block);
  } else if (topology !== Topology.Plane) {
    visitTwistedRing(windowLeft(tile), windowTop(tile), block);
  }
}

/** A torus is the plane paved with copies of the grid. A shift staggers their rows or columns. */
function visitCopies(x: i32, y: i32, block: usize): void {
  if (shiftY === 0) {
    for (let down = copyRow(y); down <= copyRow(y + WINDOW - 1); down++) {
      const shiftedX = x + down * shiftX;
      for (
        let across = copyColumn(shiftedX);
        across <= copyColumn(shiftedX + WINDOW - 1);
        across++
      ) {
        if (across || down) {
          visitWindow(shiftedX - across * width, y - down * height, block);
        }
      }
    }
    return;
  }
  for (let across = copyColumn(x); across <= copyColumn(x + WINDOW - 1); across++) {
    const shiftedY = y + across * shiftY;
    for (let down = copyRow(shiftedY); down <= copyRow(shiftedY + WINDOW - 1); down++) {
      if (across || down) {
        visitWindow(x - across * width, shiftedY - down * height, block);
      }
    }
  }
}

function copyColumn(x: i32): i32 {
  return width ? floorDivide(x - left, width) : 0;
}

function copyRow(y: i32): i32 {
  return height ? floorDivide(y - top, height) : 0;
}

/** Visits the tiles of the grid that lie under a window with this corner. */
function visitWindow(x: i32, y: i32, block: usize): void {
  const lastRow = floorDivide(min(y + WINDOW, bottom) - 1, SIDE);
  const lastColumn = floorDivide(min(x + WINDOW, right) - 1, SIDE);
  for (let row = floorDivide(max(y, top), SIDE); row <= lastRow; row++) {
    for (let column = floorDivide(max(x, left), SIDE); column <= lastColumn; column++) {
      if (block === WAKE_INSTEAD) {
        wake(findOrAddTile(column, row));
      } else {
        overlay(findTile(column, row), x, y, block);
      }
    }
  }
}

function overlay(source: usize, x: i32, y: i32, block: usize): void {
  if (source === VOID) {
    return;
  }
  const across = windowLeft(source) - x;
  const down = windowTop(source) - y;
  const end = min(WINDOW, down + RIM + SIDE);
  for (let plane: usize = 0; plane < planes; plane++) {
    const offset = plane * LARGE_BLOCK;
    for (let row = max(0, down + RIM); row < end; row++) {
      const cells = load<u64>(rowAddress(cellsOf(source) + offset, row - down));
      const moved = across >= 0 ? cells << (<u64>across) : cells >> (<u64>-across);
      const target = rowAddress(block + offset, row);
      store<u64>(target, load<u64>(target) | moved);
    }
  }
}

/** Twisted grids go one generation a pass, so only the ring of places next to the grid matters. */
function visitTwistedRing(x: i32, y: i32, block: usize): void {
  const lastRow = min(y + WINDOW - 1, bottom);
  const lastColumn = min(x + WINDOW - 1, right);
  for (let row = max(y, top - 1); row <= lastRow; row++) {
    for (let column = max(x, left - 1); column <= lastColumn; column++) {
      if (isInGrid(column, row)) {
        column = right - 1;
      } else {
        findTwistedSource(column, row);
        visitSource(column - x, row - y, block);
      }
    }
  }
}

function visitSource(windowColumn: i32, windowRow: i32, block: usize): void {
  const column = floorDivide(sourceX, SIDE);
  const row = floorDivide(sourceY, SIDE);
  if (block === WAKE_INSTEAD) {
    wake(findOrAddTile(column, row));
    return;
  }
  const source = rowAddress(cellsOf(findTile(column, row)), sourceY - row * SIDE + RIM);
  const target = rowAddress(block, windowRow);
  for (let offset: usize = 0; offset < planes * LARGE_BLOCK; offset += LARGE_BLOCK) {
    const cell = (load<u64>(source + offset) >> (<u64>(sourceX - column * SIDE + RIM))) & 1;
    store<u64>(target + offset, load<u64>(target + offset) | (cell << (<u64>windowColumn)));
  }
}
