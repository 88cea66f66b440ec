import type { ViewerScript } from '../../../games/life/formats/viewerScript';
import { overlapOf, type Rectangle } from '../../../games/life/geometry';
import { areaOf } from '../../../games/life/rules/grid';
import type { Viewport } from '../../../games/life/tree/frame';
import { isSameJson } from '../../../protocol/json';
import {
  isAmong,
  type SelectionAction,
  VIEW_ACTIONS,
  type ViewAction,
} from '../../../protocol/life/actions';
import { FIRST_TOOL_STATE, type ToolState, type ToPanel } from '../../../protocol/life/panel';
import {
  areaFromText,
  areaToText,
  type CameraText,
  frameToText,
  fromText,
  type PointText,
} from '../../../protocol/life/places';
import { type Sample, withSample } from '../../../protocol/life/samples';
import type { SessionContext } from '../../app/game';
import type { PageChannel } from '../../surface/page';
import type { LiveWorld } from './liveWorld';
import type { LifeSession } from './session';
import { statusOf } from './status';
import { likelyViewport, viewAskedBy } from './viewAreas';

/** Drawing takes time from a jump, so a jump is drawn seldom. */
const FRAME_MS_DURING_JUMP = 200;
/** While the user's work runs, Life is drawn no more often than this. */
const FRAME_MS_DURING_WORK = 200;

/** A page that leaves a frame undrawn for this long may be gone, which only a message finds out. */
const SILENT_PAGE_MS = 1000;

/** Sends a page the status and the frames of a world, and keeps what the next page will need. */
export class LifePresenter {
  viewport: Viewport | undefined;
  private readonly world: LiveWorld;
  /** As it was when the world last left its start. */
  private startCamera: CameraText | undefined;
  private toolState = FIRST_TOOL_STATE;
  private samples: Sample[] = [];
  /** A page that comes back shows it at once, while the worker starts again. */
  private lastFrame: (ToPanel & { type: 'frame' }) | undefined;
  private shownScript: ViewerScript | undefined;
  private isFollowingAsked = false;
  private isFrameWanted = false;
  private isFrameInFlight = false;
  private lastFrameAt = -Infinity;

  constructor(
    private readonly context: SessionContext,
    private readonly session: LifeSession,
    private readonly page: PageChannel<ToPanel>,
  ) {
    this.world = session.world;
    const { events } = this.world;
    events.on('changed', () => {
      this.showStatus();
      this.redraw();
    });
    events.on('historyChanged', () => this.showStatus());
    events.on('advanced', () => this.redrawIfDue());
    events.on('replaced', (scene) => this.forgetWorld(scene));
    events.on('cameraSet', () => this.showCamera());
    events.on('leavingStart', () => (this.startCamera = this.world.camera));
    events.on('backAtStart', () => this.returnToViewOfStart());
    events.on('locked', () => page.post({ type: 'locked' }));
    events.on('floated', ({ picture, bounds, rule }, place) =>
      page.post({
        type: 'float',
        picture: frameToText(picture),
        bounds: areaToText(bounds),
        rule,
        place,
      }),
    );
    events.on('selectionGrew', (area) =>
      this.select(overlapOf(area, areaOf(this.world.rule.grid))),
    );
  }

  get selection(): Rectangle | undefined {
    return this.toolState.selection && areaFromText(this.toolState.selection);
  }

  /** Gives a page that is loading all that it needs to draw, so that it need not ask first. */
  prepareForPage(): void {
    const { lastFrame, toolState, page } = this;
    const { camera, remote } = this.world;
    if (!camera || !remote.summary) {
      return remote.warmUp();
    }
    const status = statusOf(this.context, this.session, remote.summary);
    page.postEarly({ type: 'toolState', toolState });
    page.postEarly({ type: 'status', status });
    page.postEarly({ type: 'camera', camera });
    if (lastFrame) {
      // Starting the worker would slow the page down.
      page.postEarly({ ...lastFrame, status });
    } else {
      // A failure comes again, and is reported, when the page asks for a frame.
      this.frameOf(likelyViewport(camera)).then(
        (frame) => page.postEarly(frame),
        () => undefined,
      );
    }
  }

  /** Tells a fresh page everything. It answers with its viewport. */
  showAll(): void {
    this.isFrameInFlight = false;
    this.viewport = undefined;
    this.shownScript = undefined;
    this.page.post({ type: 'toolState', toolState: this.toolState });
    this.page.post({ type: 'samples', samples: this.samples });
    if (this.world.remote.summary) {
      this.world.setCamera(this.world.camera);
    }
  }

  setView(viewport: Viewport, camera: CameraText): void {
    if (!isSameJson(camera, this.world.camera)) {
      this.world.camera = camera;
      this.world.events.emit('cameraMoved');
    }
    // A followed pattern is drawn whole, so only a new scale changes its frame.
    const isSameFrame = this.toolState.isFollowing && viewport.scale === this.viewport?.scale;
    this.viewport = viewport;
    if (!isSameFrame) {
      this.redraw();
    }
  }

  setToolState(toolState: ToolState): void {
    const changesFrame = toolState.isFollowing !== this.toolState.isFollowing;
    this.toolState = toolState;
    if (changesFrame) {
      this.redraw();
    }
  }

  noteFrameDrawn(): void {
    this.isFrameInFlight = false;
    void this.sendFrame();
  }

  /** An action on the selection waits its turn, so that it finds the selection up to date. */
  async askPageTo(action: ViewAction | SelectionAction): Promise<void> {
    const post = (): void => this.page.post({ type: 'viewAction', action });
    await (isAmong(VIEW_ACTIONS, action) ? post() : this.session.store.inTurn(post));
  }

  fitInTurn(): Promise<void> {
    return this.session.store.inTurn(() => this.fit());
  }

  selectAll(): Promise<void> {
    return this.session.store.inTurn(async () =>
      this.select(await this.world.remote.ask('bounds')),
    );
  }

  readCell(cell: PointText): Promise<void> {
    return this.session.store.inTurn(async () => {
      const oneCell = { ...fromText(cell), scale: 0, columns: 1, rows: 1 };
      const { frame } = await this.world.remote.look(oneCell, false);
      this.page.post({ type: 'cell', cell, state: frame.samples[0]! });
    });
  }

  private select(area: Rectangle | undefined): void {
    this.toolState = { ...this.toolState, selection: area && areaToText(area) };
    this.page.post({ type: 'select', area: this.toolState.selection });
  }

  /** Following that a pattern asked for ends with that pattern. */
  private followIfAsked(): void {
    const isAsked = this.world.remote.summary?.script?.follows ?? false;
    const isUsers = this.toolState.isFollowing && !this.isFollowingAsked;
    this.isFollowingAsked = isAsked && !isUsers;
    if (this.toolState.isFollowing !== (isAsked || isUsers)) {
      this.toolState = { ...this.toolState, isFollowing: isAsked || isUsers };
      this.page.post({ type: 'toolState', toolState: this.toolState });
    }
  }

  private showScript(script: ViewerScript | undefined): void {
    if (!isSameJson(script, this.shownScript)) {
      this.shownScript = script;
      this.page.post({ type: 'script', script });
    }
  }

  private showCamera(): void {
    const { camera, pause } = this.world;
    if (camera) {
      this.page.post({ type: 'camera', camera });
    } else if (!pause.isHidden) {
      void this.world.reporting(this.fit(false, this.world.remote.summary?.script));
    }
  }

  /** Brings the whole board into view, or on a larger or endless grid all the cells. */
  private async fit(isOnlyCloser = false, script?: ViewerScript): Promise<void> {
    const { grid } = this.world.rule;
    const isBoard = grid.width > 0 && grid.height > 0;
    const area = isBoard ? areaOf(grid) : await this.world.remote.ask('bounds');
    const shown = areaToText(area ?? areaOf({ width: 1, height: 1 }));
    this.page.post({
      type: 'showArea',
      area: shown,
      isBoard,
      isOnlyCloser,
      ...viewAskedBy(script),
    });
  }

  /** A view that zoomed out as the pattern grew, or went after it, would show next to nothing of its start. */
  private returnToViewOfStart(): void {
    const { world, startCamera } = this;
    if (!startCamera || !world.camera) {
      void world.reporting(this.fit(true));
    } else if (world.camera.cellSize < startCamera.cellSize || this.toolState.isFollowing) {
      world.camera = startCamera;
      this.showCamera();
    }
  }

  private forgetWorld(scene: 'same' | 'new'): void {
    if (scene === 'new') {
      // In this order: the page answers a selection with its whole tool state.
      this.followIfAsked();
      this.select(undefined);
    }
    this.lastFrame = undefined;
    this.startCamera = undefined;
    this.samples = [];
    this.page.post({ type: 'samples', samples: [] });
  }

  private showStatus(): void {
    const { summary } = this.world.remote;
    if (summary) {
      this.page.post({ type: 'status', status: statusOf(this.context, this.session, summary) });
    }
  }

  private redrawIfDue(): void {
    const { clock, courtesy } = this.context;
    const { jump, isBusy } = this.world.runner;
    const runningMs = isBusy && courtesy.isMakingRoom ? FRAME_MS_DURING_WORK : 0;
    if (clock.elapsed() - this.lastFrameAt >= (jump ? FRAME_MS_DURING_JUMP : runningMs)) {
      this.redraw();
    }
    if (this.isFrameInFlight && clock.elapsed() - this.lastFrameAt > SILENT_PAGE_MS) {
      this.lastFrameAt = clock.elapsed();
      this.showStatus();
    }
  }

  private redraw(): void {
    this.isFrameWanted = true;
    void this.sendFrame();
  }

  private async frameOf(viewport: Viewport): Promise<ToPanel> {
    const { frame, followed, summary } = await this.world.remote.look(
      viewport,
      this.toolState.isFollowing,
    );
    this.samples = withSample(this.samples, summary.generation, summary.population);
    this.lastFrameAt = this.context.clock.elapsed();
    this.lastFrame = {
      type: 'frame',
      status: statusOf(this.context, this.session, summary),
      frame: frameToText(frame),
      followed: followed && areaToText(followed),
    };
    return this.lastFrame;
  }

  /** One frame is in flight at a time, so a slow page gets fewer frames and never a backlog. */
  private async sendFrame(isAfterFailure = false): Promise<void> {
    const { pause, remote } = this.world;
    if (
      !this.isFrameWanted ||
      this.isFrameInFlight ||
      !this.viewport ||
      pause.isHidden ||
      !remote.summary
    ) {
      return;
    }
    this.isFrameWanted = false;
    this.isFrameInFlight = true;
    try {
      this.page.post(await this.frameOf(this.viewport));
      this.showScript(remote.summary.script);
    } catch (error) {
      this.world.report(error);
      this.isFrameInFlight = false;
      // A worker's death has put an earlier world in its place, which is drawn, but not without end.
      if (!isAfterFailure) {
        await this.sendFrame(true);
      }
    }
  }
}
