import type { Transferable } from './archive';
import type { GameSaves, Playable, SaveKind } from './gameSaves';
import { copyFolders, type Holdings, readHoldings, writeHoldings } from './holdings';
import { type Shelved, UNNAMED_KEPT } from './shelf';
import { checksumOfBulk, type Saved } from './snapshot';
import type { Storage } from './storage';

export interface TransferContext<State> {
  storage: Storage;
  kind: SaveKind<State>;
  saves: GameSaves<State>;
  playable: Playable<State>;
  /** Runs a step between those of play. */
  inTurn<Result>(step: () => Promise<Result>): Promise<Result>;
  /** For an unnamed save that there is no room for, and that would push out another. */
  spareName: string;
}

/** Export All and Import All for one game. An import adds, and takes nothing away. */
export class Transfer<State> implements Transferable {
  constructor(private readonly game: TransferContext<State>) {}

  exportTo(archive: Storage): Promise<void> {
    const { storage, kind, saves, playable } = this.game;
    return this.game.inTurn(async () => {
      await saves.flush();
      const current = await playable.capture();
      if (current) {
        await saves.advanceShelvedRun(current.state).catch(() => undefined);
      }
      const shelved = [...(await saves.shelf.loadAll()), ...saves.toShelve];
      await writeHoldings(archive, kind, { current, shelved });
      await copyFolders(storage.files, archive.files, kind.folders);
    });
  }

  async readImport(archive: Storage): Promise<() => Promise<number>> {
    const { storage, kind } = this.game;
    const holdings = await readHoldings(archive, kind);
    return () =>
      this.game.inTurn(async () => {
        await copyFolders(archive.files, storage.files, kind.folders);
        return this.takeIn(holdings);
      });
  }

  private async takeIn({ current, shelved }: Holdings<State>): Promise<number> {
    let count = 0;
    // First, so that the game that it replaces has its place on the shelf before the others come.
    if (current && (await this.playOn(current))) {
      count++;
    }
    for (const entry of shelved) {
      count += Number(await this.shelve(entry));
    }
    return count;
  }

  private async playOn(saved: Saved<State>): Promise<boolean> {
    const { kind, saves, playable } = this.game;
    const playing = await playable.capture();
    const isSame =
      JSON.stringify(playing?.state) === JSON.stringify(saved.state) &&
      checksumOfBulk(playing?.bulk) === checksumOfBulk(saved.bulk);
    const isLesser = playing && kind.isWork(playing.state) && !kind.isWork(saved.state);
    if (isSame || isLesser || (await this.isOutdated(saved.state, true))) {
      return false;
    }
    const isSameRun = playing && saves.isAhead(saved.state, playing.state);
    await saves.replaceGame(
      async () => {
        await playable.restore(saved);
        return isSameRun ? 'nothingLost' : undefined;
      },
      await this.nameIfFull(),
    );
    await saves.advanceShelvedRun(saved.state);
    await saves.flush();
    return true;
  }

  private async shelve({ saved, label }: Shelved<State>): Promise<boolean> {
    const { saves } = this.game;
    const entries = await saves.shelf.list();
    const isHere = entries.some(({ window }) => window === label.id);
    if (isHere || (await this.isOutdated(saved.state, label.name === undefined))) {
      return false;
    }
    await saves.advanceShelvedRun(saved.state);
    await saves.shelf.put(saved, {
      ...label,
      name: label.name ?? (await this.nameIfFull()),
    });
    return true;
  }

  private async nameIfFull(): Promise<string | undefined> {
    const unnamed = (await this.game.saves.shelf.list()).filter(({ name }) => name === undefined);
    return unnamed.length >= UNNAMED_KEPT ? this.game.spareName : undefined;
  }

  /** Whether its run has gone further here, so that it would take back a turn. */
  private async isOutdated(state: State, orIsNoFurther: boolean): Promise<boolean> {
    const { saves, playable } = this.game;
    const playing = await playable.capture();
    const others = [...(playing ? [playing] : []), ...(await saves.shelf.list())];
    const isBeaten = others.some(
      (other) =>
        saves.isAhead(other.state, state) && (orIsNoFurther || !saves.isAhead(state, other.state)),
    );
    return isBeaten || (playable.hasEndedSince?.(state) ?? false);
  }
}
