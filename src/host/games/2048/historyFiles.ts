import { buf as checksumOf } from 'crc-32';
import { type Chapter, CHAPTER_LENGTH, Journal } from '../../../games/2048/journal';
import { randomId } from '../../base/ids';
import { toBytes } from '../../../protocol/json';
import { DAMAGED_FOLDER, deleteOrphanIfOld } from '../../saves/store/leftovers';
import { stateKeyOf, type Storage } from '../../saves/store/storage';
import { PlayTime } from '../../base/playTime';
import { Queue } from '../../base/queue';
import { Match } from './match';
import { HISTORY_FOLDER, readChapter, SAVE_KIND } from './save';
import type { SavedMatch } from './saveSchema';

/** A save that moves between the first two is written before it is deleted, so it is never missed. */
const FOLDERS_OF_SAVES = ['current', 'shelf', 'current', DAMAGED_FOLDER];

/** Seals each full chapter of a game in a file of its own, so that a snapshot stays small. */
export class HistoryFiles {
  private readonly names = new WeakMap<Chapter, string>();
  private readonly writes = new Queue();

  constructor(private readonly storage: Storage) {}

  /** A chapter stays in the snapshot until its file is there, so saving never waits for one. */
  toSaved({ game, journal, facts, clock }: Match): SavedMatch {
    const { chapters } = journal;
    const lastSealed = chapters.findLastIndex((chapter) => this.names.has(chapter));
    const sealed = lastSealed < 0 ? undefined : this.names.get(chapters[lastSealed]!);
    const open = chapters.slice(lastSealed + 1);
    if (open.length > 1) {
      // A refusal is reported by the save itself, and the next one tries again.
      this.seal(facts.id, chapters.slice(0, -1)).catch(() => undefined);
    }
    return { game, playedMs: clock.elapsedMs, facts, sealed, open };
  }

  /** A damaged file costs the history up to its end, and never the game. */
  async toMatch({ game, playedMs, facts, sealed, open }: SavedMatch): Promise<Match> {
    const chapters: Chapter[] = [...open];
    for (let name = sealed; name !== undefined;) {
      const file = await readChapter(this.storage.files, name);
      if (!file || file.start.moves + CHAPTER_LENGTH !== chapters[0]!.start.moves) {
        this.storage.report({ kind: 'historyLost', game: SAVE_KIND.game });
        break;
      }
      const chapter = { start: file.start, moves: file.moves };
      chapters.unshift(chapter);
      this.names.set(chapter, name);
      name = file.before;
    }
    const journal = new Journal(chapters);
    return new Match(
      game,
      game.moves < journal.first ? Journal.from(game) : journal,
      facts,
      new PlayTime(this.storage.clock, playedMs),
    );
  }

  /** Waits for the files that are being written. */
  settle(): Promise<void> {
    return this.writes.run(() => undefined);
  }

  /** Deletes the old files of games that no save mentions, even one that cannot be read as a save. */
  async sweep(): Promise<void> {
    const names = await this.storage.files.list(HISTORY_FOLDER);
    const saves = names.length > 0 ? await this.textOfAllSaves() : '';
    for (const name of names) {
      const [gameId] = name.split('-');
      if (!saves.includes(`"${gameId}"`)) {
        await deleteOrphanIfOld(this.storage, `${HISTORY_FOLDER}/${name}`);
      }
    }
  }

  private async textOfAllSaves(): Promise<string> {
    const { files, state } = this.storage;
    let text = JSON.stringify(state.get(stateKeyOf(SAVE_KIND.game)) ?? '');
    for (const folder of FOLDERS_OF_SAVES) {
      const names = await files.list(folder);
      for (const name of names.filter((save) => save.startsWith(SAVE_KIND.game))) {
        text += new TextDecoder().decode(await files.read(`${folder}/${name}`));
      }
    }
    return text;
  }

  private seal(id: string, chapters: Chapter[]): Promise<void> {
    return this.writes.run(async () => {
      let before: string | undefined;
      for (const chapter of chapters) {
        if (!this.names.has(chapter)) {
          const bytes = toBytes({ ...chapter, before });
          const name = `${id}-${randomId(3)}-${checksumOf(bytes) >>> 0}`;
          await this.storage.files.write(`${HISTORY_FOLDER}/${name}.json`, bytes);
          this.names.set(chapter, name);
        }
        before = this.names.get(chapter);
      }
    });
  }
}
