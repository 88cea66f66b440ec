import { type Uri, window, workspace } from 'vscode';
import { Refusal } from '../../../games/messages';
import { localFileAsBlob } from '../../../platform/fileBlob';
import { causeOf } from '../../ui/notifications';
import { askWhatToOpen, askWhereToSave } from '../../ui/files';
import { t } from '../../ui/l10n';
import { checkArchiveSize, exportArchive, importArchive, type Transferable } from './archive';

export async function exportAll(parts: readonly Transferable[], date: string): Promise<void> {
  const target = await askWhereToSave(`recess-saves-${date}.zip`, {
    title: t('Export All Saves'),
    filters: { [t('Recess saves')]: ['zip'] },
  });
  if (target) {
    await workspace.fs.writeFile(target, await exportArchive(parts));
    void window.showInformationMessage(
      t('All saves and records are exported. Use Import All Saves on the other machine.'),
    );
  }
}

export async function importAll(parts: readonly Transferable[]): Promise<void> {
  const source = await askWhatToOpen({
    title: t('Import All Saves'),
    filters: { [t('Recess saves')]: ['zip'] },
  });
  if (!source) {
    return;
  }
  const count = await importFile(source, parts).catch((error: unknown) => {
    throw error instanceof Refusal
      ? new Error(t('Nothing was imported from that file. {0}', causeOf(error)))
      : error;
  });
  void window.showInformationMessage(
    count > 0
      ? t(
          'Saves imported: {0}. The records are merged, and any unfinished work that was replaced is under Load Saved Game.',
          count,
        )
      : t('The records are merged. That file has no save that is not here already.'),
  );
}

async function importFile(source: Uri, parts: readonly Transferable[]): Promise<number> {
  checkArchiveSize((await workspace.fs.stat(source)).size);
  // VS Code can read a file only whole.
  const local = source.scheme === 'file' ? await localFileAsBlob(source.fsPath) : undefined;
  const file =
    local ?? new Blob([(await workspace.fs.readFile(source)) as Uint8Array<ArrayBuffer>]);
  return importArchive(file, parts);
}
