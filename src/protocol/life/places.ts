// Messages and saves are JSON, which has no bigint, so places travel as text.
import * as v from 'valibot';
import type { Point, Rectangle } from '../../games/life/geometry';
import { DEEPEST_TREE } from '../../games/life/limits';
import type { Frame } from '../../games/life/tree/frame';
import { Count } from '../common';

export const LARGEST_CELL_SIZE = 40;
/** More samples than any screen has pixels across. */
export const WIDEST_VIEW = 16_384;
const Across = v.pipe(Count, v.minValue(1), v.maxValue(WIDEST_VIEW));

export const Fraction = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
export const BigText = v.pipe(v.string(), v.regex(/^-?\d{1,700}$/));
const LengthText = v.pipe(v.string(), v.regex(/^[1-9]\d{0,699}$/));

export const PointText = v.object({ x: BigText, y: BigText });
export type PointText = v.InferOutput<typeof PointText>;

export const AreaText = v.object({ ...PointText.entries, width: LengthText, height: LengthText });
export type AreaText = v.InferOutput<typeof AreaText>;

/** The point in the middle of the panel, as a cell and a place within it, and the zoom. */
export const CameraText = v.object({
  ...PointText.entries,
  withinX: Fraction,
  withinY: Fraction,
  cellSize: v.pipe(v.number(), v.gtValue(0), v.maxValue(LARGEST_CELL_SIZE)),
});
export type CameraText = v.InferOutput<typeof CameraText>;

export const ViewportText = v.object({
  ...PointText.entries,
  scale: v.pipe(Count, v.maxValue(DEEPEST_TREE)),
  columns: Across,
  rows: Across,
});

export const FrameText = v.object({
  ...ViewportText.entries,
  bitsPerSample: v.picklist([1, 8]),
  samples: v.instance(Uint8Array),
});
export type FrameText = v.InferOutput<typeof FrameText>;

export const BoardSize = v.object({ columns: Across, rows: Across });
export type BoardSize = v.InferOutput<typeof BoardSize>;

/** A sample for each cell, or for each pixel or two where cells are smaller than one. */
export function scaleFor(cellSize: number): number {
  return Math.max(0, Math.ceil(-Math.log2(cellSize)));
}

export function toText({ x, y }: Point): PointText {
  return { x: String(x), y: String(y) };
}

export function fromText({ x, y }: PointText): Point {
  return { x: BigInt(x), y: BigInt(y) };
}

export function areaToText(area: Rectangle): AreaText {
  return { ...toText(area), width: String(area.width), height: String(area.height) };
}

export function areaFromText(area: AreaText): Rectangle {
  return { ...fromText(area), width: BigInt(area.width), height: BigInt(area.height) };
}

export function frameToText(frame: Frame): FrameText {
  return { ...frame, ...toText(frame) };
}

export function frameFromText(frame: FrameText): Frame {
  return { ...frame, ...fromText(frame) };
}
