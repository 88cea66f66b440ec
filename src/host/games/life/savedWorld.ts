import type { SessionContext } from '../../app/game';
import { Timer } from '../../base/clock';
import { GameSaves } from '../../saves/store/gameSaves';
import type { Saved } from '../../saves/store/snapshot';
import type { LiveWorld } from './liveWorld';
import { SAVE_KIND, type State } from './save';
import { SoupBook } from './search/soupBook';
import { WorldSaver } from './worldSaver';
import type { WorldStore } from './worldStore';

const CAMERA_SAVE_DELAY_MS = 700;

/** Keeps Life's own world in the saves, and decides when one that only runs is written. */
export class SavedWorld implements WorldStore {
  readonly saves: GameSaves<State>;
  readonly soupBook: SoupBook;
  private readonly saver: WorldSaver;
  private readonly cameraTimer: Timer;
  private savedAt = -Infinity;

  constructor(
    private readonly context: SessionContext,
    private readonly world: LiveWorld,
  ) {
    this.soupBook = new SoupBook(context.storage);
    this.saves = new GameSaves(
      context.storage,
      SAVE_KIND,
      {
        capture: () => this.saver.capture(),
        captureQuickly: () => this.saver.captureQuickly(),
        restore: (saved) => this.restore(saved),
      },
      [this.soupBook],
    );
    this.saver = new WorldSaver(context, world, this.saves);
    this.cameraTimer = new Timer(context.clock);
    world.events.on('advanced', () => this.afterAdvance());
    world.events.on('cameraMoved', () =>
      this.cameraTimer.start(CAMERA_SAVE_DELAY_MS, () => this.saves.noteProgress()),
    );
    world.pause.events.on('changed', () => {
      if (world.pause.isPaused && world.runner.wantsToMove) {
        this.saves.noteProgress();
      }
    });
  }

  load(firstRule: () => string): Promise<void> {
    const { world } = this;
    return this.inTurn(async () => {
      if (!world.remote.summary) {
        await world.remote.open({ kind: 'welcome', rule: firstRule() });
        world.history.begin(await world.packed());
        this.noteAction();
      }
    });
  }

  inTurn(step: () => void | Promise<void>): Promise<void> {
    return this.saves.inTurn(step);
  }

  noteAction(): void {
    this.saves.noteAction();
  }

  /** Each part of the edit has already asked for its write. */
  async keepEdit(): Promise<void> {}

  guardLoss(change: () => Promise<void | 'nothingLost'>): Promise<void> {
    return this.saves.replaceGame(change);
  }

  dispose(): void {
    this.cameraTimer.cancel();
    this.saver.dispose();
    this.saves.dispose();
  }

  private async restore(saved: Saved<State>): Promise<void> {
    const { world } = this;
    world.runner.stop();
    world.runner.setSpeed(saved.state.speed);
    world.events.emit('reloaded');
    await this.saver.restore(saved);
    world.showNewScene(saved.state.camera);
  }

  private afterAdvance(): void {
    const { saves, world } = this;
    // Only the window last played in advances the world.
    if (saves.isChangedElsewhere()) {
      void world.reporting(saves.catchUp());
    }
    const now = this.context.clock.elapsed();
    if (now - this.savedAt > this.saver.intervalMs || !world.runner.isBusy) {
      this.savedAt = now;
      saves.noteProgress();
    }
  }
}
