import type { Transferable } from './archive';
import type { GameSaves } from '../store/gameSaves';
import {
  copyFolders,
  type ExportedSaves,
  readExportedSaves,
  writeExportedSaves,
} from './exportedSaves';
import type { Shelved } from '../store/shelf';
import { outlineOf, type Saved } from '../store/snapshot';
import type { Storage } from '../store/storage';

/** Export All and Import All for one game. An import adds, and takes nothing away. */
export class GameTransfer<State> implements Transferable {
  constructor(private readonly saves: GameSaves<State>) {}

  exportTo(archive: Storage): Promise<void> {
    const { saves } = this;
    const { storage, kind, saveable } = saves;
    return this.saves.inTurn(async () => {
      await saves.flush();
      const current = await saveable.capture();
      if (current) {
        await saves.advanceNamedSaves(current.state).catch(() => undefined);
      }
      const shelved = [...(await saves.shelf.loadAll()), ...saves.toShelve];
      await writeExportedSaves(archive, kind, { current, shelved });
      await copyFolders(storage.files, archive.files, kind.folders);
    });
  }

  async readImport(archive: Storage): Promise<() => Promise<number>> {
    const { storage, kind } = this.saves;
    const exported = await readExportedSaves(archive, kind);
    return () =>
      this.saves.inTurn(async () => {
        // Work that was just replaced must be on the list before the import looks for it there.
        await this.saves.flush();
        await copyFolders(archive.files, storage.files, kind.folders);
        return this.takeIn(exported);
      });
  }

  private async takeIn({ current, shelved }: ExportedSaves<State>): Promise<number> {
    let count = Number(current !== undefined && (await this.takeCurrent(current)));
    for (const entry of shelved) {
      count += Number(await this.shelve(entry));
    }
    return count;
  }

  /** It goes on, unless the game that is being played here matters more. */
  private async takeCurrent(saved: Saved<State>): Promise<boolean> {
    const { saves } = this;
    const { kind, saveable } = saves;
    const playing = await saveable.capture();
    if (await this.isHere(saved)) {
      return !(playing && kind.isWork(playing.state)) && this.resumeFromShelf(saved);
    }
    if (!playing || !(await this.outranks(playing, saved))) {
      await saves.takeUp(saved, 'promised');
      await saves.advanceNamedSaves(saved.state);
      return true;
    }
    const isWanted = kind.isWork(saved.state) || kind.dailyOf?.(saved.state) !== undefined;
    return isWanted && this.shelve({ saved, label: {} });
  }

  /** Goes on from where this line of play was left here. Gives false if it is not on the list. */
  private async resumeFromShelf(saved: Saved<State>): Promise<boolean> {
    const { saves } = this;
    const { kind } = saves;
    for (const entry of await saves.shelf.list()) {
      const isWaiting = entry.name === undefined && kind.isWork(entry.state);
      if (isWaiting && (await saves.continues(entry, outlineOf(saved)))) {
        return saves.load(entry);
      }
    }
    return false;
  }

  /** Unfinished work outranks what is not work, and a shorter try at the same daily game. */
  private async outranks(playing: Saved<State>, imported: Saved<State>): Promise<boolean> {
    const { saves } = this;
    const { kind } = saves;
    if (await saves.continues(outlineOf(imported), outlineOf(playing))) {
      return false;
    }
    const daily = kind.dailyOf?.(playing.state);
    const isShorterTry =
      daily !== undefined &&
      daily === kind.dailyOf?.(imported.state) &&
      kind.worthOf(imported.state) <= kind.worthOf(playing.state);
    return kind.isWork(playing.state) && (isShorterTry || !kind.isWork(imported.state));
  }

  /** Gives whether Load Saved Game has gained an entry. */
  private async shelve({ saved, label }: Shelved<State>): Promise<boolean> {
    const { saves } = this;
    const { kind } = saves;
    const isKnown = (await saves.shelf.list()).some(({ window }) => window === label.id);
    const isOld =
      label.name === undefined ? this.isHere(saved) : this.isNamedHere(saved, label.name);
    if ((await isOld) || isKnown) {
      return false;
    }
    const isListed =
      label.name !== undefined || label.tenure === 'lasting' || kind.worthOf(saved.state) > 0;
    if (isListed || kind.dailyOf?.(saved.state) !== undefined) {
      // For good, so that it neither pushes a save off the list nor is pushed off.
      await saves.shelf.keep(saved, { ...label, tenure: isListed ? 'lasting' : undefined });
      await saves.advanceNamedSaves(saved.state);
    }
    return isListed;
  }

  /** Whether its line of play is here already, at least as far. */
  private async isHere(saved: Saved<State>): Promise<boolean> {
    const { saves } = this;
    const { saveable } = saves;
    const playing = await saveable.capture();
    for (const other of [...(playing ? [outlineOf(playing)] : []), ...(await saves.shelf.list())]) {
      if (await saves.continues(other, outlineOf(saved))) {
        return true;
      }
    }
    return saveable.hasEndedSince?.(saved.state) ?? false;
  }

  /** A named moment is worth having beside a later one, unless it would take back a turn of a run. */
  private async isNamedHere(saved: Saved<State>, name: string): Promise<boolean> {
    const { saves } = this;
    const { kind, saveable } = saves;
    const outline = outlineOf(saved);
    const playing = await saveable.capture();
    const entries = await saves.shelf.list();
    for (const other of [
      ...(playing ? [{ ...outlineOf(playing), name: undefined }] : []),
      ...entries,
    ]) {
      const isLater = kind.hasOneLife === true && !(await saves.continues(outline, other));
      if ((other.name === name || isLater) && (await saves.continues(other, outline))) {
        return true;
      }
    }
    return saveable.hasEndedSince?.(saved.state) ?? false;
  }
}
