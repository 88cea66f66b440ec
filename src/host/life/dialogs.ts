import { window, workspace } from 'vscode';
import type { Format } from '../../games/life/formats/pattern';
import { parseGeneration } from '../../games/life/generationText';
import { gzip } from '../../platform/gzip';
import { checkFileSize } from '../../platform/life/patternFile';
import { causeOf, showBriefly } from '../errors';
import { askWhatToOpen, askWhereToSave } from '../fileDialogs';
import { t } from '../l10n';
import { settledFocus } from '../settledFocus';
import type { RemoteWorld } from './remoteWorld';

interface ExportChoice {
  format: Format;
  extension: string;
}

export async function askForPatternFile(): Promise<Uint8Array | undefined> {
  const file = await askWhatToOpen({ title: t('Open Life Pattern') });
  if (!file) {
    return undefined;
  }
  checkFileSize((await workspace.fs.stat(file)).size);
  return workspace.fs.readFile(file);
}

export async function exportPattern(world: RemoteWorld): Promise<void> {
  await settledFocus();
  const choice = await askForExportFormat();
  if (!choice) {
    return;
  }
  // Written first, so that a format that cannot hold the pattern says so before a file is chosen.
  const { bytes, summary } = await world.ask('write', choice.format, false);
  await exportFile(bytes, summary.name, choice.extension);
}

export async function exportFile(
  bytes: Uint8Array,
  name: string | undefined,
  extension: string,
): Promise<void> {
  const file = await askWhereToSave(`${fileStemOf(name)}.${extension}`, {
    title: t('Export Life Pattern'),
  });
  if (file) {
    await workspace.fs.writeFile(file, /\.gz$/i.test(file.path) ? await gzip(bytes) : bytes);
    showBriefly(t('Pattern exported'));
  }
}

function askForExportFormat(): Thenable<ExportChoice | undefined> {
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
  return window.showQuickPick(choices, { title: t('Export Life Pattern') });
}

function fileStemOf(name: string | undefined): string {
  const words = name?.replace(/\.(rle|cells|mc|lif)$/i, '').match(/[\p{L}\p{N}]+/gu);
  return words?.join('-').slice(0, 60) ?? 'pattern';
}

export async function askForGeneration(
  current: bigint,
  earliest: bigint,
): Promise<bigint | undefined> {
  await settledFocus();
  const text = await window.showInputBox({
    title: t('Go to Generation'),
    placeHolder: t('For example 5000, 1e6, 2^40 or +500'),
    validateInput: (input) => {
      try {
        return void parseGeneration(input, current, earliest);
      } catch (error) {
        return causeOf(error);
      }
    },
  });
  return text === undefined ? undefined : parseGeneration(text, current, earliest);
}
