import type { Disposable, ExtensionContext } from 'vscode';
import type { Rectangle } from '../../../games/life/geometry';
import { areaOf } from '../../../games/life/rules/grid';
import { parseRule } from '../../../games/life/rules/rule';
import type { Viewport } from '../../../games/life/tree/frame';
import {
  type ToolState,
  FIRST_TOOL_STATE,
  type Status,
  type ToPanel,
} from '../../../protocol/life/panel';
import {
  areaFromText,
  areaToText,
  type CameraText,
  frameToText,
} from '../../../protocol/life/places';
import { type Sample, withSample } from '../../../protocol/life/samples';
import type { WorldSummary } from '../../../protocol/life/worker';
import { showError } from '../../ui/notifications';
import { t } from '../../ui/l10n';
import { COURTEOUS_FRAME_MS } from '../../waiting/courtesy';
import { workerFileOf } from '../../base/threads';
import { WorkerDied } from '../../base/worker';
import { likelyViewport } from './likelyViewport';
import { RemoteWorld } from './remoteWorld';
import { type Jump, Runner } from './runner';
import { memoryLimit, scrollingSetting } from './settings';

/** Drawing takes time from a jump, so a jump is drawn seldom. */
const JUMP_FRAME_INTERVAL_MS = 200;

export interface WorldListener {
  post(message: ToPanel): void;
  onAdvance(): void;
  isWorkRunning(): boolean;
  /** The part of the status that depends on where the world is kept. */
  abilities(
    generation: bigint,
  ): Pick<Status, 'isDocument' | 'lock' | 'canGoBack' | 'canUndo' | 'canRedo'>;
}

/** One world, its runner, and the frames of the panel that shows it. It knows nothing of saves. */
export class WorldController implements Disposable {
  readonly world: RemoteWorld;
  readonly runner: Runner;
  viewport: Viewport | undefined;
  /** Nothing until the world has been fitted to the panel. */
  camera: CameraText | undefined;
  /** As it was when the world last left its start. */
  private startCamera: CameraText | undefined;
  private toolState = FIRST_TOOL_STATE;
  private samples: Sample[] = [];
  /** A page that comes back shows it at once, while the worker starts again. */
  private lastFrame: (ToPanel & { type: 'frame' }) | undefined;
  private isWatched = false;
  private isFrameWanted = false;
  private isFrameInFlight = false;
  private lastFrameAt = 0;

  constructor(
    context: ExtensionContext,
    private readonly listener: WorldListener,
  ) {
    this.world = new RemoteWorld(workerFileOf(context.extensionUri, 'life'), memoryLimit);
    this.runner = new Runner(this.world, {
      onAdvance: () => this.afterAdvance(),
      onError: (error) => this.report(error),
      isWorkRunning: () => listener.isWorkRunning(),
    });
  }

  get selection(): Rectangle | undefined {
    return this.toolState.selection && areaFromText(this.toolState.selection);
  }

  /** Whether a page shows the world. An unwatched one computes nothing, and gives up its worker. */
  setWatched(isWatched: boolean): void {
    this.isWatched = isWatched;
    this.isFrameInFlight = false;
    this.viewport = undefined;
    this.runner.setWatched(isWatched);
    this.releaseIfIdle();
    this.listener.post({ type: 'toolState', toolState: this.toolState });
    this.listener.post({ type: 'samples', samples: this.samples });
  }

  /** Gives a page that is loading all that it needs to draw, so that it need not ask first. */
  prepareForPage(postEarly: (message: ToPanel) => void): void {
    const { lastFrame, camera, toolState, world } = this;
    if (!camera || !world.summary) {
      return world.warmUp();
    }
    const status = this.statusOf(world.summary);
    postEarly({ type: 'toolState', toolState });
    postEarly({ type: 'status', status });
    postEarly({ type: 'camera', camera });
    if (lastFrame) {
      // Starting the worker would slow the page down.
      postEarly({ ...lastFrame, status });
    } else {
      // A failure comes again, and is reported, when the page asks for a frame.
      this.frameOf(likelyViewport(camera)).then(postEarly, () => undefined);
    }
  }

  setViewport(viewport: Viewport): void {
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

  /** Shows a world that has taken the place of another, through `camera` or else all of it. */
  async showAfresh(camera: CameraText | undefined): Promise<void> {
    this.camera = camera;
    this.toolState = { ...this.toolState, selection: undefined };
    this.listener.post({ type: 'select', area: undefined });
    this.forgetPast();
    await this.show();
  }

  async show(): Promise<void> {
    this.noteChange();
    if (this.camera) {
      this.listener.post({ type: 'camera', camera: this.camera });
    } else if (this.isWatched) {
      await this.fit();
    }
  }

  /** Another world has taken this one's place. */
  forgetPast(): void {
    this.lastFrame = undefined;
    this.startCamera = undefined;
    this.samples = [];
    this.listener.post({ type: 'samples', samples: [] });
  }

  noteFrameDrawn(): void {
    this.isFrameInFlight = false;
    void this.sendFrame();
  }

  /** The cells or the rule were changed. */
  noteChange(): void {
    this.runner.noteChange();
    this.postStatus();
    this.redraw();
    this.releaseIfIdle();
  }

  /** Brings the whole board into view, or on a larger or endless grid all the cells. */
  async fit(isOnlyCloser = false): Promise<void> {
    const { grid } = parseRule(this.world.summary?.rule ?? 'Life');
    const isBoard = grid.width > 0 && grid.height > 0;
    const area = isBoard ? areaOf(grid) : await this.world.ask('bounds');
    const shown = areaToText(area ?? areaOf({ width: 1, height: 1 }));
    this.listener.post({ type: 'showArea', area: shown, isBoard, isOnlyCloser });
  }

  noteViewOfStart(): void {
    this.startCamera = this.camera;
  }

  /** A view that zoomed out as the pattern grew, or went after it, would show next to nothing of its start. */
  async returnToViewOfStart(): Promise<void> {
    const { camera, startCamera, toolState } = this;
    if (!startCamera || !camera) {
      await this.fit(true);
    } else if (camera.cellSize < startCamera.cellSize || toolState.isFollowing) {
      this.camera = startCamera;
      this.listener.post({ type: 'camera', camera: startCamera });
    }
  }

  /** After a start or a stop. The frames of the last few steps may have been skipped. */
  showMotion(): void {
    this.postStatus();
    this.redraw();
  }

  postStatus(): void {
    const { summary } = this.world;
    if (summary && this.isWatched) {
      this.listener.post({ type: 'status', status: this.statusOf(summary) });
    }
  }

  report(error: unknown): void {
    if (error instanceof WorkerDied && this.world.isDisposed) {
      return;
    }
    if (error instanceof WorkerDied) {
      this.runner.stop();
      this.noteChange();
      showError(
        t('Life stopped unexpectedly ({0}). The world is back from its last save.', error.message),
      );
    } else {
      showError(error);
    }
  }

  releaseIfIdle(): void {
    if (!this.isWatched && !this.runner.isBusy) {
      this.world.release().catch((error: unknown) => this.report(error));
    }
  }

  dispose(): void {
    this.isWatched = false;
    this.runner.stop();
    this.world.dispose();
  }

  private statusOf(summary: WorldSummary): Status {
    const { isRunning, isStill, speed, jump } = this.runner;
    return {
      rule: summary.rule,
      name: summary.name,
      author: summary.author,
      generation: String(summary.generation),
      population: String(summary.population),
      isRunning,
      isStill,
      speed,
      jump: jump && describeJump(jump, summary.generation),
      scrolling: scrollingSetting(),
      ...this.listener.abilities(summary.generation),
    };
  }

  private afterAdvance(): void {
    const { jump, isBusy } = this.runner;
    const runningMs = isBusy && this.listener.isWorkRunning() ? COURTEOUS_FRAME_MS : 0;
    if (performance.now() - this.lastFrameAt >= (jump ? JUMP_FRAME_INTERVAL_MS : runningMs)) {
      this.redraw();
    }
    this.listener.onAdvance();
    this.releaseIfIdle();
  }

  private redraw(): void {
    this.isFrameWanted = true;
    void this.sendFrame();
  }

  private async frameOf(viewport: Viewport): Promise<ToPanel> {
    const { frame, followed, summary } = await this.world.look(
      viewport,
      this.toolState.isFollowing,
    );
    this.samples = withSample(this.samples, summary.generation, summary.population);
    this.lastFrameAt = performance.now();
    this.lastFrame = {
      type: 'frame',
      status: this.statusOf(summary),
      frame: frameToText(frame),
      followed: followed && areaToText(followed),
    };
    return this.lastFrame;
  }

  /** One frame is in flight at a time, so a slow panel gets fewer frames and never a backlog. */
  private async sendFrame(isRetry = false): Promise<void> {
    if (!this.isFrameWanted || this.isFrameInFlight || !this.viewport || !this.world.summary) {
      return;
    }
    this.isFrameWanted = false;
    this.isFrameInFlight = true;
    try {
      this.listener.post(await this.frameOf(this.viewport));
    } catch (error) {
      // The frame is still in flight during the report, which would otherwise ask for it again.
      this.report(error);
      this.isFrameInFlight = false;
      if (!isRetry) {
        await this.sendFrame(true);
      }
    }
  }
}

function describeJump({ start, target }: Jump, generation: bigint): Status['jump'] {
  const thousandths = target > start ? (1000n * (generation - start)) / (target - start) : 1000n;
  return { target: String(target), progress: Math.min(1, Math.max(0, Number(thousandths) / 1000)) };
}
