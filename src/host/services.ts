import { type Disposable, type ExtensionContext, window } from 'vscode';
import { BoardFocus } from './boardFocus';
import { randomId } from './ids';
import { Notices } from './saves/notices';
import { Records, type RecordsFormat } from './saves/records';
import { StateQueue } from './saves/stateQueue';
import type { KeyValues, Storage } from './saves/storage';
import { filesUnder } from './saves/vscodeFiles';
import { PlayerClock } from './today';
import type { Jobs } from './work/jobs';
import { Workday } from './work/workday';
import { WorkPlace } from './workPlace';

const LAST_GAME_KEY = 'lastGame';
const INSTALLATION_KEY = 'installation';

/** What the games share. It is built when the first game is used, not at activation. */
export class Services implements Disposable {
  readonly storage: Storage;
  readonly log = window.createOutputChannel('Recess', { log: true });
  readonly boardFocus = new BoardFocus();
  readonly playerClock: PlayerClock;
  readonly workPlace: WorkPlace;
  readonly workday: Workday;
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
    this.workday = new Workday(jobs, this.boardFocus);
    this.workPlace = new WorkPlace(context.workspaceState);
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
    this.workPlace.dispose();
    this.workday.dispose();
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
