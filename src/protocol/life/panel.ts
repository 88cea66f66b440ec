import * as v from 'valibot';
import { TURNS } from '../../games/life/orientation';
import { Count } from '../common';
import { HOST_ACTIONS, SELECTION_ACTIONS, VIEW_ACTIONS } from './actions';
import { CellState, Orientation } from './edits';
import { Finding, Question } from './findings';
import {
  AreaText,
  BigText,
  BoardSize,
  CameraText,
  Fraction,
  FrameText,
  PointText,
  ViewportText,
  WIDEST_VIEW,
} from './places';
import { Sample } from './samples';
import { Speed } from './speeds';

export const LONGEST_NAME = 200;
const Name = v.pipe(v.string(), v.maxLength(LONGEST_NAME));

/** Why a file takes no edit just now. After a run it does once the user rewinds, or writes the run to it. */
const Lock = v.object({ cause: v.picklist(['readOnly', 'hasRun']), reason: v.string() });
export type Lock = v.InferOutput<typeof Lock>;

export const Status = v.object({
  rule: v.string(),
  name: v.optional(v.string()),
  author: v.optional(v.string()),
  generation: BigText,
  population: BigText,
  isRunning: v.boolean(),
  isStill: v.boolean(),
  speed: Speed,
  jump: v.optional(v.object({ target: BigText, progress: Fraction })),
  scrolling: v.picklist(['auto', 'zoom', 'pan']),
  isDocument: v.boolean(),
  lock: v.optional(Lock),
  canGoBack: v.boolean(),
  canUndo: v.boolean(),
  canRedo: v.boolean(),
});
export type Status = v.InferOutput<typeof Status>;

/** How the user has set up the panel. The page changes it, and the host keeps it for the next. */
export const ToolState = v.object({
  tool: v.picklist(['draw', 'erase', 'select']),
  /** The one that drawing gives. */
  state: CellState,
  selection: v.optional(AreaText),
  /** Of a selection's random fill. */
  density: Fraction,
  isFollowing: v.boolean(),
  showsGraph: v.boolean(),
});
export type ToolState = v.InferOutput<typeof ToolState>;

export const FIRST_TOOL_STATE: ToolState = {
  tool: 'draw',
  state: 1,
  density: 0.5,
  isFollowing: false,
  showsGraph: false,
};

export const ToPanel = v.variant('type', [
  v.object({ type: v.literal('status'), status: Status }),
  /** `followed` is where all the cells are, while the view follows them. */
  v.object({
    type: v.literal('frame'),
    status: Status,
    frame: FrameText,
    followed: v.optional(AreaText),
  }),
  v.object({ type: v.literal('camera'), camera: CameraText }),
  /** With `isOnlyCloser` a view that is zoomed in further stays. */
  v.object({
    type: v.literal('showArea'),
    area: AreaText,
    isBoard: v.boolean(),
    isOnlyCloser: v.boolean(),
  }),
  /** An edit was not made, because of the status's lock. */
  v.object({ type: v.literal('locked') }),
  v.object({ type: v.literal('toolState'), toolState: ToolState }),
  v.object({ type: v.literal('select'), area: v.optional(AreaText) }),
  v.object({ type: v.literal('samples'), samples: v.array(Sample) }),
  /** A pattern waits to be placed. `rule` is one that it names. */
  v.object({
    type: v.literal('float'),
    picture: FrameText,
    bounds: AreaText,
    rule: v.optional(v.string()),
  }),
  v.object({ type: v.literal('cell'), cell: PointText, state: Count }),
  v.object({ type: v.literal('finding'), inquiry: Count, finding: Finding }),
  /** Why a document cannot be read, or nothing once it can. */
  v.object({ type: v.literal('problem'), reason: v.optional(v.string()) }),
  v.object({
    type: v.literal('viewAction'),
    action: v.picklist([...VIEW_ACTIONS, ...SELECTION_ACTIONS]),
  }),
]);
export type ToPanel = v.InferOutput<typeof ToPanel>;

const isShort = (from: string, to: string): boolean =>
  Math.abs(Number(BigInt(to) - BigInt(from))) <= WIDEST_VIEW;

const Line = v.config(
  v.pipe(
    v.object({ from: PointText, to: PointText }),
    v.check(({ from, to }) => isShort(from.x, to.x) && isShort(from.y, to.y)),
  ),
  { abortPipeEarly: true },
);

/** All the edits of a stroke, until `strokeEnd`, count as one. */
const EditMessage = v.variant('type', [
  v.object({ type: v.literal('toggle'), cell: PointText, state: CellState }),
  v.object({ type: v.literal('line'), line: Line, state: CellState }),
  v.object({ type: v.literal('strokeEnd') }),
  v.object({ type: v.literal('clear'), area: AreaText, part: v.picklist(['inside', 'outside']) }),
  v.object({ type: v.literal('fill'), area: AreaText, density: Fraction, state: CellState }),
  v.object({ type: v.literal('turn'), area: AreaText, turn: v.picklist(TURNS) }),
  v.object({ type: v.literal('rule'), rule: v.string() }),
  v.object({ type: v.literal('rename'), name: Name, author: Name }),
  /** Places the floating pattern, after a change to `rule` if there is one. */
  v.object({
    type: v.literal('land'),
    corner: PointText,
    orientation: Orientation,
    rule: v.optional(v.string()),
  }),
]);
export type EditMessage = v.InferOutput<typeof EditMessage>;

export const ToHost = v.variant('type', [
  /** The board that would fill the panel. */
  v.object({ type: v.literal('room'), size: BoardSize }),
  v.object({ type: v.literal('viewport'), viewport: ViewportText, camera: CameraText }),
  v.object({ type: v.literal('frameDrawn') }),
  v.object({ type: v.literal('readCell'), cell: PointText }),
  v.object({ type: v.literal('toolState'), toolState: ToolState }),
  v.object({
    type: v.literal('action'),
    action: v.picklist([...HOST_ACTIONS, ...SELECTION_ACTIONS]),
  }),
  v.object({ type: v.literal('speed'), speed: Speed }),
  v.object({ type: v.literal('open'), text: v.string() }),
  /** Without an area it copies everything. */
  v.object({ type: v.literal('copy'), area: v.optional(AreaText), cuts: v.boolean() }),
  /** As bytes, which pass through the host's thread without being parsed. */
  v.object({ type: v.literal('paste'), bytes: v.instance(Uint8Array) }),
  v.object({ type: v.literal('openFloating') }),
  /** The page numbers its inquiries, so that it can tell a late answer to an earlier one. */
  v.object({
    type: v.literal('inquire'),
    inquiry: Count,
    question: Question,
    area: v.optional(AreaText),
  }),
  v.object({ type: v.literal('endInquiry') }),
  v.object({ type: v.literal('copyText'), text: v.string() }),
  v.object({ type: v.literal('image'), png: v.instance(Uint8Array) }),
  EditMessage,
]);
export type ToHost = v.InferOutput<typeof ToHost>;
