import { commands, type Disposable, env, type ExtensionContext, window, workspace } from 'vscode';
import { readProcessor } from '../../platform/processor';
import type { Thread, ThreadListener } from '../../platform/thread';
import { SYSTEM_CLOCK } from '../base/clock';
import { randomId } from '../base/ids';
import { PlayerClock } from '../base/playerClock';
import { startWorker } from '../base/threads';
import { FocusOwner } from '../focus/focusOwner';
import type { KeyGuard } from '../focus/keyGuard';
import type { LastTerminal } from '../focus/lastTerminal';
import { ReturnTarget } from '../focus/returnTarget';
import { Streak } from '../saves/records/streak';
import { StateQueue } from '../saves/store/stateQueue';
import { type KeyValues, LAST_GAME_KEY, type Storage } from '../saves/store/storage';
import { filesUnder } from '../saves/store/vscodeFiles';
import { Layout } from '../surface/layout';
import { t } from '../ui/l10n';
import { Pickers } from '../ui/pickers';
import { SaveNotices } from '../ui/saveNotices';
import { Courtesy } from '../waiting/courtesy';
import { PauseCoordinator } from '../waiting/pauseCoordinator';
import type { Sources } from '../waiting/sources/sources';
import type { Waits } from '../waiting/waits';
import type { SessionContext } from './game';

const INSTALLATION_KEY = 'installation';

/** What must be at work from activation on. */
export interface Watchers {
  waits: Waits;
  sources: Sources;
  guard: KeyGuard;
  lastTerminal: LastTerminal;
}

/** What the games share. It is built for the first game or wait, not at activation. */
export class Services implements SessionContext, Disposable {
  readonly clock = SYSTEM_CLOCK;
  readonly t = t;
  readonly language = env.language;
  readonly storage: Storage;
  readonly focus = new FocusOwner(
    (key, value) => void commands.executeCommand('setContext', key, value),
  );
  readonly waits: Waits;
  readonly sources: Sources;
  readonly courtesy: Courtesy;
  readonly guard: KeyGuard;
  readonly lastTerminal: LastTerminal;
  readonly pickers: Pickers;
  readonly layout: Layout;
  readonly streak: Streak;
  readonly playerClock: PlayerClock;
  readonly returnTarget: ReturnTarget;
  readonly pauses: PauseCoordinator;
  private readonly log = window.createOutputChannel('Recess', { log: true });
  private readonly windowListener: Disposable;
  /** Another window's last game counts only until one is played in this window. */
  private lastGameHere: string | undefined;

  constructor(
    readonly extension: ExtensionContext,
    { waits, sources, guard, lastTerminal }: Watchers,
    titleOf: (game: string) => string,
  ) {
    [this.waits, this.sources] = [waits, sources];
    [this.guard, this.lastTerminal] = [guard, lastTerminal];
    const isPlaying = (): boolean => this.focus.page !== undefined;
    lastTerminal.isPlaying = isPlaying;
    this.courtesy = new Courtesy(this.clock, waits, readProcessor);
    this.pickers = new Pickers(this.focus, guard);
    this.layout = new Layout(extension, () => this.setting('location'));
    const notices = new SaveNotices(extension.globalStorageUri, titleOf);
    const state = new StateQueue(extension.globalState);
    this.storage = {
      state,
      files: filesUnder(extension.globalStorageUri),
      windowId: randomId(),
      installationId: installationIdIn(state),
      clock: this.clock,
      log: (text) => this.log.debug(text),
      report: (notice) => notices.report(notice),
    };
    this.streak = new Streak(this.storage);
    this.playerClock = new PlayerClock(this.clock, state);
    this.returnTarget = new ReturnTarget(extension.workspaceState, lastTerminal);
    this.pauses = new PauseCoordinator(this.clock, waits, isPlaying);
    this.pauses.events.on('changed', ({ notices }) => this.focus.setBanner(notices.length > 0));
    this.windowListener = window.onDidChangeWindowState(({ focused }) =>
      this.pauses.setWindowAway(!focused && Boolean(this.setting('pauseWhenWindowLosesFocus'))),
    );
  }

  get lastGame(): unknown {
    return this.lastGameHere ?? this.storage.state.get(LAST_GAME_KEY);
  }

  setting(name: string): unknown {
    return workspace.getConfiguration('recess').get(name);
  }

  startThread(name: string, listener: ThreadListener): Thread {
    return startWorker(this.extension.extensionUri, name, listener);
  }

  /** Call it when the player opens a game or acts in it. Having the focus is not playing. */
  notePlaying(game: string): void {
    this.lastGameHere = game;
    if (this.storage.state.get(LAST_GAME_KEY) !== game) {
      // A refused write is reported by the game's own save.
      this.storage.state.update(LAST_GAME_KEY, game).then(undefined, () => undefined);
    }
  }

  dispose(): void {
    this.windowListener.dispose();
    this.returnTarget.dispose();
    this.streak.records.dispose();
    this.log.dispose();
  }
}

/** Random, because VS Code's own machine id is the same in all browsers that have no telemetry. */
function installationIdIn(state: KeyValues): string {
  const known = state.get(INSTALLATION_KEY);
  if (typeof known === 'string') {
    return known;
  }
  const id = randomId();
  // If it is lost, the records only have one more installation.
  state.update(INSTALLATION_KEY, id).then(undefined, () => undefined);
  return id;
}
