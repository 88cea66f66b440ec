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
import { RuleOutline } from './rule';
import { Sample } from './samples';
import { Find, SearchView, SoupSeries } from './search';
import { Speed } from './speeds';

export const LONGEST_NAME = 200;
const Name = v.pipe(v.string(), v.maxLength(LONGEST_NAME));

/** Why a file takes no edit just now. After a run it does once the user rewinds, or writes the run to it. */
const Lock = v.object({ cause: v.picklist(['readOnly', 'hasRun']), reason: v.string() });
export type Lock = v.InferOutput<typeof Lock>;

/** The first is the default. All but the last colour cells by their age. */
export const THEMES = ['aurora', 'ember', 'ocean', 'plain'] as const;
export type Theme = (typeof THEMES)[number];

const Label = v.object({ x: v.number(), y: v.number(), zoom: v.number(), text: v.string() });

/** What the page shows of a pattern's commands for LifeViewer. */
const Script = v.object({
  origin: PointText,
  labels: v.array(Label),
  ignored: v.array(v.string()),
});
export type Script = v.InferOutput<typeof Script>;

export const Status = v.object({
  rule: RuleOutline,
  name: v.optional(v.string()),
  author: v.optional(v.string()),
  generation: BigText,
  population: BigText,
  isRunning: v.boolean(),
  isStill: v.boolean(),
  speed: Speed,
  jump: v.optional(v.object({ target: BigText, progress: Fraction })),
  scrolling: v.picklist(['auto', 'zoom', 'pan']),
  theme: v.picklist(THEMES),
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

/** Where a pattern floats: at the cursor, where its bounds say, or there to land at once. */
const FLOAT_PLACES = ['atCursor', 'inPlace', 'landing'] as const;
export type FloatPlace = (typeof FLOAT_PLACES)[number];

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
  /** With `isOnlyCloser` a view that is zoomed in further stays. The pattern may ask for its own middle and zoom. */
  v.object({
    type: v.literal('showArea'),
    area: AreaText,
    isBoard: v.boolean(),
    isOnlyCloser: v.boolean(),
    middle: v.optional(PointText),
    cellSize: v.optional(v.number()),
  }),
  /** An edit was not made, because of the status's lock. */
  v.object({ type: v.literal('locked') }),
  v.object({ type: v.literal('toolState'), toolState: ToolState }),
  v.object({ type: v.literal('select'), area: v.optional(AreaText) }),
  v.object({ type: v.literal('samples'), samples: v.array(Sample) }),
  v.object({ type: v.literal('script'), script: v.optional(Script) }),
  /** A pattern waits to be placed. `rule` is one that it names. */
  v.object({
    type: v.literal('float'),
    picture: FrameText,
    bounds: AreaText,
    rule: v.optional(RuleOutline),
    place: v.picklist(FLOAT_PLACES),
  }),
  /** The answer to `rule`. */
  v.object({ type: v.literal('ruleChanged'), problem: v.optional(v.string()) }),
  /** The answer to `film`. Without a frame, the film has failed. */
  v.object({ type: v.literal('filmFrame'), frame: v.optional(FrameText) }),
  v.object({ type: v.literal('search'), search: SearchView }),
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
  v.object({ type: v.literal('move'), area: AreaText, corner: PointText }),
  v.object({ type: v.literal('stepArea'), area: AreaText }),
  v.object({ type: v.literal('rule'), rule: v.string() }),
  v.object({ type: v.literal('rename'), name: Name, author: Name }),
  /** Places the floating pattern, after a change to `rule` if there is one, which may be the pattern's own. */
  v.object({
    type: v.literal('land'),
    corner: PointText,
    orientation: Orientation,
    rule: v.optional(v.object({ text: v.string(), isPatterns: v.boolean() })),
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
  /** Moves the floating pattern on by a generation, as it now lies. */
  v.object({ type: v.literal('stepFloating'), corner: PointText, orientation: Orientation }),
  /** Asks for a frame of a copy of the world, so many generations on. With 0 it makes the copy. */
  v.object({ type: v.literal('film'), viewport: ViewportText, ahead: Count }),
  v.object({ type: v.literal('endFilm') }),
  v.object({ type: v.literal('startSearch'), series: v.optional(SoupSeries) }),
  v.object({ type: v.literal('stopSearch') }),
  v.object({ type: v.literal('openSoup'), find: Find }),
  /** The page numbers its inquiries, so that it can tell a late answer to an earlier one. */
  v.object({
    type: v.literal('inquire'),
    inquiry: Count,
    question: Question,
    area: v.optional(AreaText),
  }),
  v.object({ type: v.literal('endInquiry') }),
  v.object({ type: v.literal('copyText'), text: v.string() }),
  v.object({
    type: v.literal('image'),
    bytes: v.instance(Uint8Array),
    extension: v.picklist(['png', 'gif']),
  }),
  EditMessage,
]);
export type ToHost = v.InferOutput<typeof ToHost>;
