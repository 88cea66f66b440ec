import { Disposable, type Uri } from 'vscode';
import type { Source } from '../../../../protocol/life/worker';
import { t } from '../../../ui/l10n';
import { readPatternFile } from '../dialogs';
import type { PatternFile } from './fileWorld';

/** A pattern file that VS Code will not hand over as text: one over 50 MB, or a gzipped one. */
export class BytesFile implements PatternFile {
  readonly readOnlyReason = t(
    'This file is too large, or compressed, so it is read-only here. Open Pattern gives a copy to edit.',
  );
  private isRead = false;

  constructor(readonly uri: Uri) {}

  watch(): Disposable {
    return Disposable.from();
  }

  async readIfChanged(): Promise<Source | undefined> {
    const bytes = this.isRead ? undefined : await readPatternFile(this.uri);
    this.isRead = true;
    return bytes && { kind: 'file', bytes };
  }

  forget(): void {
    this.isRead = false;
  }

  write(): Promise<void> {
    return Promise.reject(new Error(this.readOnlyReason));
  }

  /** It has no edits to take back. */
  async undoOrRedo(): Promise<void> {}
}
