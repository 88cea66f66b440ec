import { type Uri, window, workspace } from 'vscode';
import type { Format } from '../../../games/life/formats/pattern';
import { suitsPlaintext } from '../../../games/life/formats/plaintextWriter';
import { parseGeneration } from '../../../games/life/generationText';
import type { Rectangle } from '../../../games/life/geometry';
import { checkFileSize } from '../../../games/life/limits';
import { gzip } from '../../../platform/gzip';
import { messageOf, showBriefly } from '../../ui/notifications';
import { t } from '../../ui/l10n';
import type { Pickers } from '../../ui/pickers';
import type { LiveWorld } from './liveWorld';

interface ExportChoice {
  format: Format;
  extension: string;
}

export function askForPatternFile(pickers: Pickers): Promise<Uri | undefined> {
  return pickers.askWhatToOpen({ title: t('Open Life Pattern') });
}

export async function readPatternFile(file: Uri): Promise<Uint8Array> {
  checkFileSize((await workspace.fs.stat(file)).size);
  return workspace.fs.readFile(file);
}

export async function confirmReplacing(): Promise<boolean> {
  const question = t('Replace all the cells in this file?');
  return (await window.showWarningMessage(question, { modal: true }, t('Replace'))) !== undefined;
}

export async function exportPattern(
  pickers: Pickers,
  world: LiveWorld,
  selection: Rectangle | undefined,
): Promise<void> {
  const choice = await askForExportFormat(
    pickers,
    selection ? t('Export the Selection') : t('Export Life Pattern'),
    suitsPlaintext(world.rule),
  );
  if (!choice) {
    return;
  }
  // Written first, so that a format that cannot hold the pattern says so before a file is chosen.
  const { bytes, name } = await world.remote.ask('write', choice.format, selection);
  await exportFile(pickers, bytes, name, choice.extension);
}

export async function exportFile(
  pickers: Pickers,
  bytes: Uint8Array,
  name: string | undefined,
  extension: string,
): Promise<void> {
  const file = await pickers.askWhereToSave(`${fileStemOf(name)}.${extension}`, {
    title: t('Export Life Pattern'),
  });
  if (file) {
    await workspace.fs.writeFile(file, /\.gz$/i.test(file.path) ? await gzip(bytes) : bytes);
    showBriefly(t('Pattern exported'));
  }
}

function askForExportFormat(
  pickers: Pickers,
  title: string,
  offersPlaintext: boolean,
): Promise<ExportChoice | undefined> {
  const choices: (ExportChoice & { label: string; description: string })[] = [
    {
      format: 'rle',
      extension: 'rle',
      label: 'RLE',
      description: t('Every Life program reads it'),
    },
    {
      format: 'plaintext',
      extension: 'cells',
      label: t('Plaintext'),
      description: t('Dots and letters, for small patterns'),
    },
    {
      format: 'macrocell',
      extension: 'mc',
      label: t('Macrocell'),
      description: t('For very large patterns'),
    },
  ];
  const offered = choices.filter(({ format }) => format !== 'plaintext' || offersPlaintext);
  return pickers.pick({ title, items: offered });
}

function fileStemOf(name: string | undefined): string {
  const words = name?.replace(/\.(rle|cells|mc|lif)$/i, '').match(/[\p{L}\p{N}]+/gu);
  return words?.join('-').slice(0, 60) ?? 'pattern';
}

export async function askForGeneration(
  pickers: Pickers,
  current: bigint,
  earliest: bigint,
): Promise<bigint | undefined> {
  const text = await pickers.askForText({
    title: t('Go to Generation'),
    placeholder: t('For example 5000, 1e6, 2^40 or +500'),
    problemWith: (input) => {
      try {
        return void parseGeneration(input, current, earliest);
      } catch (error) {
        return messageOf(error);
      }
    },
  });
  return text === undefined ? undefined : parseGeneration(text, current, earliest);
}
