import { str as checksumOf } from 'crc-32';
import { type Disposable, env, type ExtensionContext, window } from 'vscode';
import { BoardFocus } from './boardFocus';
import { randomId } from './ids';
import { Notices } from './saves/notices';
import { Records, type RecordsFormat } from './saves/records';
import { StateQueue } from './saves/stateQueue';
import type { Storage } from './saves/storage';
import { filesUnder } from './saves/vscodeFiles';
import type { Jobs } from './work/jobs';
import { Workday } from './work/workday';
import { WorkPlace } from './workPlace';

const LAST_GAME_KEY = 'lastGame';

/** What the games share. It is built when the first game is used, not at activation. */
export class Services implements Disposable {
  readonly storage: Storage;
  readonly log = window.createOutputChannel('Recess', { log: true });
  readonly boardFocus = new BoardFocus();
  readonly workPlace: WorkPlace;
  readonly workday: Workday;
  /** Those of the games that are loaded. */
  readonly records: Records[] = [];
  /** Another window's last game counts only until one is played in this window. */
  private lastGameHere: string | undefined;

  constructor(
    readonly context: ExtensionContext,
    jobs: Jobs,
    titleOf: (game: string) => string,
  ) {
    const notices = new Notices(context.globalStorageUri, titleOf);
    this.storage = {
      state: new StateQueue(context.globalState),
      files: filesUnder(context.globalStorageUri),
      windowId: randomId(),
      // Enough to tell a user's machines apart, and not to identify one.
      installationId: (checksumOf(env.machineId) >>> 0).toString(16),
      now: Date.now,
      log: (text) => this.log.debug(text),
      report: (notice) => notices.report(notice),
    };
    this.workday = new Workday(jobs, this.boardFocus);
    this.workPlace = new WorkPlace(context.workspaceState);
  }

  get lastGame(): unknown {
    return this.lastGameHere ?? this.storage.state.get(LAST_GAME_KEY);
  }

  /** A game calls it once. */
  openRecords(format: RecordsFormat): Records {
    const records = new Records(this.storage, format);
    this.records.push(records);
    return records;
  }

  async flushRecords(): Promise<void> {
    await Promise.all(this.records.map((records) => records.flush()));
  }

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
