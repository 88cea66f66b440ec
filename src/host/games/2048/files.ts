// Games on their way to and from the user's own files.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { FileSystemError, Uri, workspace } from 'vscode';
import { BASH_FILES, type BashSave, readBashSave } from '../../../games/2048/formats/bashSave';
import {
  checkGameText,
  LONGEST_POSITION,
  LONGEST_TEXT,
} from '../../../games/2048/formats/gameText';
import { writeMoveLog } from '../../../games/2048/formats/moveLog';
import { Journal } from '../../../games/2048/journal';
import { HAS_LOCAL_FILES, homeFolder } from '../../../platform/localFiles';
import { inSlices } from '../../../protocol/turns';
import { showBriefly } from '../../ui/notifications';
import { t } from '../../ui/l10n';
import type { Pickers } from '../../ui/pickers';
import type { Match } from './match';

const LARGEST_BASH_FILE = 2 ** 20;

export async function exportGame(pickers: Pickers, { journal, game }: Match): Promise<void> {
  // A copy, since play may go on meanwhile.
  const text = await inSlices(writeMoveLog(new Journal(journal.chapters), game.moves));
  const file = await pickers.askWhereToSave('2048-game.txt', { title: t('Export 2048 Game') });
  if (file) {
    await workspace.fs.writeFile(file, new TextEncoder().encode(text));
    showBriefly(t('Game exported'));
  }
}

export async function askForGameText(pickers: Pickers): Promise<string | undefined> {
  const file = await pickers.askWhatToOpen({ title: t('Import 2048 Game') });
  if (!file) {
    return undefined;
  }
  const bytes = await readUpTo(file, LONGEST_TEXT);
  checkGameText(legacyHookDecode(bytes.subarray(0, LONGEST_POSITION)), bytes.length);
  return legacyHookDecode(bytes);
}

/** It only ever reads. */
export async function askForBashSave(pickers: Pickers): Promise<BashSave | undefined> {
  const folder = await pickers.askWhatToOpen({
    title: t('Import a bash2048 Save Folder'),
    defaultUri: await likelyBashFolder(),
    canSelectFiles: false,
    canSelectFolders: true,
  });
  if (!folder) {
    return undefined;
  }
  const texts = await Promise.all(
    BASH_FILES.map((name) =>
      readUpTo(Uri.joinPath(folder, name), LARGEST_BASH_FILE).then(legacyHookDecode, unlessMissing),
    ),
  );
  return readBashSave(Object.fromEntries(BASH_FILES.map((name, at) => [name, texts[at]])));
}

async function likelyBashFolder(): Promise<Uri | undefined> {
  if (!HAS_LOCAL_FILES) {
    return undefined;
  }
  const home = homeFolder();
  const usual = Uri.joinPath(Uri.file(home), '.bash2048');
  return workspace.fs.stat(usual).then(
    () => usual,
    () => Uri.file(home),
  );
}

async function readUpTo(file: Uri, mostBytes: number): Promise<Uint8Array> {
  if ((await workspace.fs.stat(file)).size > mostBytes) {
    throw new Error(t('The file is too large: the limit is {0} MB.', mostBytes / 2 ** 20));
  }
  return workspace.fs.readFile(file);
}

function unlessMissing(error: unknown): undefined {
  if (error instanceof FileSystemError && error.code === 'FileNotFound') {
    return undefined;
  }
  throw error;
}
