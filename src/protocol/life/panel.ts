import * as v from 'valibot';
import { DEEPEST_TREE, LARGEST_FILE } from '../../games/life/limits';
import { Count } from '../common';
import { HOST_ACTIONS, VIEW_ACTIONS } from './actions';

/** Generations a second. */
export const SPEEDS = [1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1800, 6000, 60_000] as const;
export const DEFAULT_SPEED = 20;
export const Speed = v.picklist(SPEEDS);
export type Speed = v.InferOutput<typeof Speed>;

export const LARGEST_CELL_SIZE = 40;
/** More samples than any screen has pixels across. */
const WIDEST_VIEW = 16_384;
const Across = v.pipe(Count, v.minValue(1), v.maxValue(WIDEST_VIEW));

/** Messages and saves are JSON, which has no bigint, so those travel as text. */
export const BigText = v.pipe(v.string(), v.regex(/^-?\d{1,700}$/));

export const PointText = v.object({ x: BigText, y: BigText });
export type PointText = v.InferOutput<typeof PointText>;

export function toText({ x, y }: { x: bigint; y: bigint }): PointText {
  return { x: String(x), y: String(y) };
}

export function fromText({ x, y }: PointText): { x: bigint; y: bigint } {
  return { x: BigInt(x), y: BigInt(y) };
}

const Fraction = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

/** The point in the middle of the panel, as a cell and a place within it, and the zoom. */
export const CameraText = v.object({
  ...PointText.entries,
  withinX: Fraction,
  withinY: Fraction,
  cellSize: v.pipe(v.number(), v.gtValue(0), v.maxValue(LARGEST_CELL_SIZE)),
});
export type CameraText = v.InferOutput<typeof CameraText>;

const Viewport = v.object({
  ...PointText.entries,
  scale: v.pipe(Count, v.maxValue(DEEPEST_TREE)),
  columns: Across,
  rows: Across,
});

export const BoardSize = v.object({ columns: Across, rows: Across });
export type BoardSize = v.InferOutput<typeof BoardSize>;

export const Status = v.object({
  rule: v.string(),
  name: v.optional(v.string()),
  generation: BigText,
  population: BigText,
  isRunning: v.boolean(),
  isStill: v.boolean(),
  speed: Speed,
  jump: v.optional(v.object({ target: BigText, progress: Fraction })),
  scrolling: v.picklist(['auto', 'zoom', 'pan']),
});
export type Status = v.InferOutput<typeof Status>;

export const ToPanel = v.variant('type', [
  v.object({ type: v.literal('status'), status: Status }),
  v.object({
    type: v.literal('frame'),
    ...Viewport.entries,
    bitsPerSample: v.picklist([1, 8]),
    samples: v.instance(Uint8Array),
  }),
  v.object({ type: v.literal('camera'), camera: CameraText }),
  v.object({
    type: v.literal('showArea'),
    ...PointText.entries,
    width: BigText,
    height: BigText,
    isBoard: v.boolean(),
  }),
  v.object({ type: v.literal('viewAction'), action: v.picklist(VIEW_ACTIONS) }),
]);
export type ToPanel = v.InferOutput<typeof ToPanel>;

const isShort = (from: string, to: string): boolean =>
  Math.abs(Number(BigInt(to) - BigInt(from))) <= WIDEST_VIEW;

export const ToHost = v.variant('type', [
  /** The board that would fill the panel. */
  v.object({ type: v.literal('room'), size: BoardSize }),
  v.object({ type: v.literal('viewport'), viewport: Viewport, camera: CameraText }),
  v.object({ type: v.literal('frameDrawn') }),
  v.object({ type: v.literal('toggle'), cell: PointText }),
  v.object({
    type: v.literal('stroke'),
    mode: v.picklist(['paint', 'erase']),
    line: v.config(
      v.pipe(
        v.object({ from: PointText, to: PointText }),
        v.check(({ from, to }) => isShort(from.x, to.x) && isShort(from.y, to.y)),
      ),
      { abortPipeEarly: true },
    ),
  }),
  v.object({ type: v.literal('action'), action: v.picklist(HOST_ACTIONS) }),
  v.object({ type: v.literal('speed'), speed: Speed }),
  v.object({ type: v.literal('rule'), rule: v.string() }),
  v.object({ type: v.literal('paste'), text: v.pipe(v.string(), v.maxLength(LARGEST_FILE + 1)) }),
]);
export type ToHost = v.InferOutput<typeof ToHost>;
