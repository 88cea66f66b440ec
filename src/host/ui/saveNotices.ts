import { env, UIKind, Uri, window } from 'vscode';
import { messageOf } from './notifications';
import { t } from './l10n';
import { DAMAGED_FOLDER } from '../saves/store/leftovers';
import type { Notice } from '../saves/store/storage';

/** A refresh meets the same trouble in several files at once: it is told once. */
const REPEAT_AFTER_MS = 10_000;

/** Tells the user what happened to their saves, without repeating itself. */
export class SaveNotices {
  private readonly failingGames = new Set<string>();
  private readonly lastTold = new Map<string, number>();

  constructor(
    private readonly storageRoot: Uri,
    private readonly titleOf: (game: string) => string,
  ) {}

  report(notice: Notice): void {
    const title = this.titleOf(notice.game);
    switch (notice.kind) {
      case 'damaged': {
        const folder = Uri.joinPath(this.storageRoot, DAMAGED_FOLDER);
        return this.warn(
          t(
            '{0}: a save is damaged, so the newest whole one is used. The damaged one is kept in {1}.',
            title,
            placeOf(folder),
          ),
          REPEAT_AFTER_MS,
        );
      }
      case 'historyLost':
        return this.warn(
          t(
            '{0}: a file of earlier moves is damaged or gone. The game goes on, but cannot be undone as far.',
            title,
          ),
          REPEAT_AFTER_MS,
        );
      case 'newer':
        return this.warn(
          t(
            '{0}: a save was made by a newer version of Recess. It is kept as it is; update Recess to open it.',
            title,
          ),
          Infinity,
        );
      case 'forked':
        return this.warn(
          t(
            '{0} was played in two windows. The latest game goes on, and the other is under Load Saved Game.',
            title,
          ),
          REPEAT_AFTER_MS,
        );
      case 'overlapped':
        return this.warn(
          t('{0} is being played in two windows at once. The latest moves count.', title),
          REPEAT_AFTER_MS,
        );
      case 'unreadable':
        return this.warn(
          t(
            '{0}: a save cannot be read, and is left where it is. {1}',
            title,
            messageOf(notice.cause),
          ),
          Infinity,
        );
      case 'writeFailed':
        return this.reportFailure(notice.game, notice.cause);
      case 'writeRecovered':
        this.failingGames.delete(notice.game);
    }
  }

  private reportFailure(game: string, cause: unknown): void {
    if (this.failingGames.size === 0) {
      void window.showWarningMessage(
        t(
          'Recess cannot save just now. You can play on, and saving resumes when it can. {0}',
          messageOf(cause),
        ),
      );
    }
    this.failingGames.add(game);
  }

  private warn(message: string, repeatAfterMs: number): void {
    const last = this.lastTold.get(message);
    if (last === undefined || Date.now() - last > repeatAfterMs) {
      this.lastTold.set(message, Date.now());
      void window.showWarningMessage(message);
    }
  }
}

/** In a browser the saves are not on a disk, and a bare path would mislead. */
function placeOf(folder: Uri): string {
  return env.uiKind === UIKind.Desktop || folder.scheme === 'file'
    ? folder.fsPath
    : folder.toString(true);
}
