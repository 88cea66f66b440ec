// Export All Saves and Import All Saves.
import { type Uri, window, workspace } from 'vscode';
import { message, Refusal } from '../../../games/messages';
import { HAS_LOCAL_FILES } from '../../../platform/localFiles';
import { type ArchiveWorker, checkArchiveSize } from '../../../protocol/archive';
import type { Services } from '../../app/services';
import { ManagedWorker } from '../../base/worker';
import { t } from '../../ui/l10n';
import { causeOf } from '../../ui/notifications';
import type { GameSaves } from '../store/gameSaves';
import { exportFiles, importFiles, type Transferable } from './archive';
import { GameTransfer } from './gameTransfer';

export async function exportAll(services: Services, games: GameSaves<unknown>[]): Promise<void> {
  const target = await services.pickers.askWhereToSave(
    `recess-saves-${services.playerClock.today()}.zip`,
    { title: t('Export All Saves'), filters: { [t('Recess saves')]: ['zip'] } },
  );
  if (target) {
    const files = await exportFiles(partsOf(services, games));
    const { bytes } = await callOnce(services, (worker) => worker.call('pack', files));
    await workspace.fs.writeFile(target, bytes);
    void window.showInformationMessage(
      t('All saves and records are exported. Use Import All Saves on the other machine.'),
    );
  }
}

export async function importAll(services: Services, games: GameSaves<unknown>[]): Promise<void> {
  const source = await services.pickers.askWhatToOpen({
    title: t('Import All Saves'),
    filters: { [t('Recess saves')]: ['zip'] },
  });
  if (!source) {
    return;
  }
  const count = await importZip(services, source, partsOf(services, games)).catch(
    (error: unknown) => {
      throw error instanceof Refusal
        ? new Error(t('Nothing was imported from that file. {0}', causeOf(error)))
        : error;
    },
  );
  void window.showInformationMessage(
    count > 0
      ? t(
          'Saves imported: {0}. The records are merged, and any unfinished work that was replaced is under Load Saved Game.',
          count,
        )
      : t('The records are merged. That file has no save that is not here already.'),
  );
}

async function importZip(services: Services, zip: Uri, parts: Transferable[]): Promise<number> {
  checkArchiveSize((await workspace.fs.stat(zip)).size);
  // VS Code can read a file only whole, where the worker reads only the index of a foreign zip.
  const isLocal = HAS_LOCAL_FILES && zip.scheme === 'file';
  const source = isLocal ? zip.fsPath : await workspace.fs.readFile(zip);
  return importFiles(await callOnce(services, (worker) => worker.call('unpack', source)), parts);
}

/** A game's records come before its saves: they tell it which runs have ended. */
function partsOf({ streak }: Services, games: GameSaves<unknown>[]): Transferable[] {
  const own = games.flatMap((saves) => [...saves.books, new GameTransfer(saves)]);
  return [streak.records, ...own];
}

/** The worker ends at once, since it may hold a very large file. */
function callOnce<Result>(
  services: Services,
  call: (worker: ManagedWorker<ArchiveWorker>) => Promise<Result>,
): Promise<Result> {
  const notice = message('Working on the zip file stopped unexpectedly ({0}).');
  const worker = new ManagedWorker<ArchiveWorker>(services, 'archive', notice);
  return call(worker).finally(() => worker.stop());
}
