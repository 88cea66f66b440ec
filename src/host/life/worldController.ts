import { type Disposable, type ExtensionContext, l10n, Uri, workspace } from 'vscode';
import { DEFAULT_MEMORY_LIMIT, MEGABYTE } from '../../games/life/limits';
import { areaOf } from '../../games/life/rules/grid';
import { parseRule } from '../../games/life/rules/rule';
import type { Viewport } from '../../games/life/tree/frame';
import { type Status, type ToPanel, toText } from '../../protocol/life/panel';
import { showError } from '../errors';
import { RemoteWorld } from './remoteWorld';
import { type Jump, Runner } from './runner';
import { translated } from './wording';
import { WorkerDied } from './workerClient';

/** Drawing takes time from a jump, so a jump is drawn seldom. */
const JUMP_FRAME_INTERVAL_MS = 200;

export interface WorldListener {
  post(message: ToPanel): void;
  onAdvance(): void;
}

/** One world, its runner, and the frames of the panel that shows it. It knows nothing of saves. */
export class WorldController implements Disposable {
  readonly world: RemoteWorld;
  readonly runner: Runner;
  viewport: Viewport | undefined;
  private isWatched = false;
  private isFrameWanted = false;
  private isFrameInFlight = false;
  private lastFrameAt = 0;

  constructor(
    context: ExtensionContext,
    private readonly listener: WorldListener,
  ) {
    const workerFile = Uri.joinPath(context.extensionUri, 'dist', 'workers', 'life.js').fsPath;
    this.world = new RemoteWorld(workerFile, memoryLimit);
    this.runner = new Runner(this.world, {
      onAdvance: () => this.afterAdvance(),
      onError: (error) => this.report(error),
    });
  }

  /** Whether a page shows the world. An unwatched one computes nothing, and gives up its worker. */
  setWatched(isWatched: boolean): void {
    this.isWatched = isWatched;
    this.isFrameInFlight = false;
    this.viewport = undefined;
    this.runner.setWatched(isWatched);
    this.releaseIfIdle();
  }

  setViewport(viewport: Viewport): void {
    this.viewport = viewport;
    this.redraw();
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
  async fit(): Promise<void> {
    const { grid } = parseRule(this.world.summary?.rule ?? 'Life');
    const isBoard = grid.width > 0 && grid.height > 0;
    const area = isBoard ? areaOf(grid) : await this.world.ask('bounds');
    const { width, height, ...corner } = area ?? areaOf({ width: 1, height: 1 });
    const size = { width: String(width), height: String(height) };
    this.listener.post({ type: 'showArea', ...toText(corner), ...size, isBoard });
  }

  postStatus(): void {
    const { summary } = this.world;
    const { isRunning, isStill, speed, jump } = this.runner;
    if (!summary || !this.isWatched) {
      return;
    }
    const status: Status = {
      rule: summary.rule,
      name: summary.name,
      generation: String(summary.generation),
      population: String(summary.population),
      isRunning,
      isStill,
      speed,
      jump: jump && describeJump(jump, summary.generation),
      scrolling: scrollingSetting(),
    };
    this.listener.post({ type: 'status', status });
  }

  report(error: unknown): void {
    if (error instanceof WorkerDied) {
      this.runner.stop();
      this.noteChange();
      showError(
        l10n.t(
          'Life stopped unexpectedly ({0}). The world is back from its last save.',
          error.message,
        ),
      );
    } else {
      showError(translated(error));
    }
  }

  dispose(): void {
    this.isWatched = false;
    this.runner.stop();
    this.world.dispose();
  }

  private afterAdvance(): void {
    if (!this.runner.jump || performance.now() - this.lastFrameAt > JUMP_FRAME_INTERVAL_MS) {
      this.redraw();
    }
    this.listener.onAdvance();
    this.releaseIfIdle();
  }

  private redraw(): void {
    this.isFrameWanted = true;
    void this.sendFrame();
  }

  /** One frame is in flight at a time, so a slow panel gets fewer frames and never a backlog. */
  private async sendFrame(isRetry = false): Promise<void> {
    if (!this.isFrameWanted || this.isFrameInFlight || !this.viewport || !this.world.summary) {
      return;
    }
    this.isFrameWanted = false;
    this.isFrameInFlight = true;
    try {
      const { frame } = await this.world.look(this.viewport);
      this.lastFrameAt = performance.now();
      this.postStatus();
      this.listener.post({ type: 'frame', ...frame, ...toText(frame) });
    } catch (error) {
      // The frame is still in flight during the report, which would otherwise ask for it again.
      this.report(error);
      this.isFrameInFlight = false;
      if (!isRetry) {
        await this.sendFrame(true);
      }
    }
  }

  private releaseIfIdle(): void {
    if (!this.isWatched && !this.runner.isBusy) {
      this.world.release().catch((error: unknown) => this.report(error));
    }
  }
}

function describeJump({ start, target }: Jump, generation: bigint): Status['jump'] {
  const thousandths = target > start ? (1000n * (generation - start)) / (target - start) : 1000n;
  return { target: String(target), progress: Math.min(1, Math.max(0, Number(thousandths) / 1000)) };
}

function memoryLimit(): number {
  const megabytes = Number(workspace.getConfiguration('recess.life').get('memoryLimit'));
  return megabytes > 0
    ? Math.min(2048, Math.max(32, Math.round(megabytes))) * MEGABYTE
    : DEFAULT_MEMORY_LIMIT;
}

function scrollingSetting(): Status['scrolling'] {
  const setting = workspace.getConfiguration('recess.life').get('scrolling');
  return setting === 'zoom' || setting === 'pan' ? setting : 'auto';
}
