import { createNanoEvents } from 'nanoevents';
import type { Rectangle } from '../../../games/life/geometry';
import { DEFAULT_MEMORY_LIMIT, MEGABYTE } from '../../../games/life/limits';
import { CONWAY } from '../../../games/life/rules/parse';
import type { RuleOutline } from '../../../games/life/rules/rule';
import type { Message } from '../../../games/messages';
import type { FloatPlace } from '../../../protocol/life/panel';
import type { CameraText } from '../../../protocol/life/places';
import type { Preview } from '../../../protocol/life/worker';
import type { SessionContext } from '../../app/game';
import { PauseReasons } from '../../waiting/pauseReasons';
import { History } from './history';
import { type PackedWorld, RemoteWorld } from './remoteWorld';
import type { RuleFinder } from './ruleFinder';
import { Runner } from './runner';

/** Of the memory limit, for what Undo and going back hold. */
const HISTORY_SHARE = 1 / 8;

interface LifeEvents {
  /** The cells, the rule, or how they run. */
  changed(): void;
  /** The generation has moved, or the runner has come to rest by itself. */
  advanced(): void;
  /** What can be undone, or gone back to. */
  historyChanged(): void;
  /** Other cells have taken the place of these. A new scene is another pattern or board. */
  replaced(scene: 'same' | 'new'): void;
  /** A save or a file has taken the place of the world, and of any edit under way. */
  reloaded(): void;
  /** The host has set the camera, or cleared it so that the view is fitted again. */
  cameraSet(): void;
  /** The player has moved the camera. */
  cameraMoved(): void;
  leavingStart(): void;
  backAtStart(): void;
  /** A pattern waits to be placed. */
  floated(preview: Preview, place: FloatPlace): void;
  /** The cells of a selection have spread to this area. */
  selectionGrew(area: Rectangle): void;
  /** An edit was not made, because the file takes none just now. */
  locked(): void;
  /** What a reader has to say about a pattern that it did read. */
  notes(notes: Message[]): void;
  failed(error: unknown): void;
}

/** The state of one world: its cells, motion, past and camera. The parts around it hear its events. */
export class LiveWorld {
  readonly events = createNanoEvents<LifeEvents>();
  readonly pause = new PauseReasons();
  readonly history = new History(() => HISTORY_SHARE * this.memoryLimit);
  readonly remote: RemoteWorld;
  readonly runner: Runner;
  /** Nothing until the world has been fitted to a page. */
  camera: CameraText | undefined;

  constructor(
    private readonly context: SessionContext,
    findRule?: RuleFinder,
  ) {
    this.remote = new RemoteWorld(context, () => this.memoryLimit, findRule);
    this.runner = new Runner(context, this.remote, this.pause);
    this.remote.events.on('died', () => {
      this.runner.stop();
      this.events.emit('changed');
    });
    this.runner.events.on('failed', (error) => this.report(error));
    this.runner.events.on('advanced', () => {
      this.events.emit('advanced');
      this.releaseIfIdle();
    });
    this.pause.events.on('changed', () => {
      this.events.emit('changed');
      this.releaseIfIdle();
    });
  }

  get generation(): bigint {
    return this.remote.summary?.generation ?? 0n;
  }

  get rule(): RuleOutline {
    return this.remote.summary?.rule ?? CONWAY;
  }

  /** In bytes. */
  get memoryLimit(): number {
    const megabytes = Number(this.context.setting('life.memoryLimit'));
    return megabytes > 0
      ? Math.min(2048, Math.max(32, Math.round(megabytes))) * MEGABYTE
      : DEFAULT_MEMORY_LIMIT;
  }

  async packed(): Promise<PackedWorld> {
    const world = await this.remote.pack();
    if (!world) {
      throw new Error('No world is open.');
    }
    return world;
  }

  /** The cells or the rule were changed. */
  noteChange(): void {
    this.runner.noteChange();
    this.events.emit('changed');
    this.releaseIfIdle();
  }

  /** Shows the world through `camera`, or else all of it. */
  setCamera(camera: CameraText | undefined): void {
    this.camera = camera;
    this.noteChange();
    this.events.emit('cameraSet');
  }

  /** As `setCamera`, for a world that has taken the place of another. */
  showNewScene(camera?: CameraText): void {
    this.events.emit('replaced', 'new');
    this.setCamera(camera);
  }

  /** A world that no page shows computes nothing, and gives up its worker. */
  releaseIfIdle(): void {
    if (this.pause.isHidden && !this.runner.isBusy) {
      void this.reporting(this.remote.release());
    }
  }

  /** Reports the error, if the job fails. */
  async reporting(job: PromiseLike<unknown>): Promise<void> {
    await job.then(undefined, (error: unknown) => this.report(error));
  }

  /** Closing a world fails the calls under way, which is no news to the user. */
  report(error: unknown): void {
    if (!this.remote.isDisposed) {
      this.events.emit('failed', error);
    }
  }

  dispose(): void {
    this.runner.stop();
    this.remote.dispose();
  }
}
