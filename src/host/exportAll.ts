import { window, workspace } from 'vscode';
import { Refusal } from '../games/messages';
import { causeOf } from './errors';
import { askWhatToOpen, askWhereToSave } from './fileDialogs';
import { t } from './l10n';
import { exportArchive, importArchive, type Transferable } from './saves/archive';
import { today } from './today';

export async function exportAll(parts: readonly Transferable[]): Promise<void> {
  const target = await askWhereToSave(`recess-saves-${today()}.zip`, {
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
  const count = await importArchive(await workspace.fs.readFile(source), parts).catch(
    (error: unknown) => {
      throw error instanceof Refusal
        ? new Error(t('Nothing was imported from that file. {0}', causeOf(error)))
        : error;
    },
  );
  void window.showInformationMessage(
    count > 0
      ? t(
          'Saves imported: {0}. The records are merged, and any game that was replaced is under Load Saved Game.',
          count,
        )
      : t('The records are merged. That file has no save that is not here already.'),
  );
}
