import { type Disposable, type ExtensionContext, window } from 'vscode';
import { BoardFocus } from '../focus/focusOwner';
import { randomId } from '../base/ids';
import { Notices } from '../ui/saveNotices';
import { Records, type RecordsFormat } from '../saves/records/records';
import { StateQueue } from '../saves/store/stateQueue';
import type { KeyValues, Storage } from '../saves/store/storage';
import { filesUnder } from '../saves/store/vscodeFiles';
import { PlayerClock } from '../base/playerClock';
import type { Jobs } from '../waiting/waits';
import { PauseCoordinator } from '../waiting/pauseCoordinator';
import { ReturnTarget } from '../focus/returnTarget';

const LAST_GAME_KEY = 'lastGame';
const INSTALLATION_KEY = 'installation';

/** What the games share. It is built when the first game is used, not at activation. */
export class Services implements Disposable {
  readonly storage: Storage;
  readonly log = window.createOutputChannel('Recess', { log: true });
  readonly boardFocus = new BoardFocus();
  readonly playerClock: PlayerClock;
  readonly returnTarget: ReturnTarget;
  readonly pauses: PauseCoordinator;
  /** Those of the games that are loaded. */
  readonly records = new Map<string, Records>();
  /** Another window's last game counts only until one is played in this window. */
  private lastGameHere: string | undefined;

  constructor(
    readonly context: ExtensionContext,
    jobs: Jobs,
    titleOf: (game: string) => string,
  ) {
    const notices = new Notices(context.globalStorageUri, titleOf);
    const state = new StateQueue(context.globalState);
    this.storage = {
      state,
      files: filesUnder(context.globalStorageUri),
      windowId: randomId(),
      installationId: installationIdIn(state),
      now: Date.now,
      log: (text) => this.log.debug(text),
      report: (notice) => notices.report(notice),
    };
    this.playerClock = new PlayerClock(state);
    this.pauses = new PauseCoordinator(jobs, this.boardFocus);
    this.returnTarget = new ReturnTarget(context.workspaceState);
  }

  get lastGame(): unknown {
    return this.lastGameHere ?? this.storage.state.get(LAST_GAME_KEY);
  }

  openRecords(format: RecordsFormat): Records {
    const records = this.records.get(format.game) ?? new Records(this.storage, format);
    this.records.set(format.game, records);
    return records;
  }

  async flushRecords(): Promise<void> {
    await Promise.all([...this.records.values()].map((records) => records.flush()));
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
    this.records.forEach((records) => records.dispose());
    this.returnTarget.dispose();
    this.pauses.dispose();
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
