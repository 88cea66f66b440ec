import {
  commands,
  Disposable,
  EndOfLine,
  FilePermission,
  languages,
  Range,
  RelativePattern,
  type TextDocument,
  TextDocumentSaveReason,
  type Uri,
  workspace,
  WorkspaceEdit,
} from 'vscode';
import type { Format } from '../../../../games/life/formats/pattern';
import type { Source } from '../../../../protocol/life/worker';
import { showError } from '../../../ui/notifications';
import { t } from '../../../ui/l10n';
import type { PatternFile, PatternFileListener } from './fileWorld';
import { differenceOf } from './textDifference';

const FORMAT_BY_EXTENSION: Record<string, Format> = {
  cells: 'plaintext',
  mc: 'macrocell',
  lif: 'life105',
  life: 'life105',
};
/** What VS Code shows, and would save, for bytes that its encoding does not have. */
const UNDECODED = '\ufffd';

/** VS Code 1.100 and later take the second argument. */
type OpenWithEncoding = (uri: Uri, options: { encoding: string }) => Thenable<TextDocument>;

/** A pattern file as VS Code's text document, so that saving, undo and hot exit are VS Code's own. */
export class TextFile implements PatternFile {
  readOnlyReason: string | undefined;
  /** The text that was last read or written. */
  private knownText: string | undefined;

  constructor(private readonly document: TextDocument) {}

  get uri(): Uri {
    return this.document.uri;
  }

  watch(listener: PatternFileListener): Disposable {
    return Disposable.from(
      workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (document === this.document && contentChanges.length > 0) {
          listener.onChange();
        }
      }),
      workspace.onWillSaveTextDocument(({ document, reason }) => {
        if (document === this.document && reason === TextDocumentSaveReason.Manual) {
          this.saveAgainIfChanged(listener.finishEdits()).catch(showError);
        }
      }),
    );
  }

  async readIfChanged(): Promise<Source | undefined> {
    if (this.document.getText() === this.knownText) {
      return undefined;
    }
    await this.keepUndecodedBytes();
    this.readOnlyReason = await this.whyReadOnly();
    const text = this.document.getText();
    this.knownText = text;
    return text.trim() ? { kind: 'text', text } : { kind: 'empty', rule: 'Life' };
  }

  forget(): void {
    this.knownText = undefined;
  }

  async write(rewrite: (text: string, formatIfBlank: Format) => Promise<string>): Promise<void> {
    const { document, knownText: before = '' } = this;
    this.knownText = undefined;
    const format = FORMAT_BY_EXTENSION[document.uri.path.split('.').pop()!.toLowerCase()] ?? 'rle';
    const written = await rewrite(before, format);
    const text = document.eol === EndOfLine.CRLF ? written.replaceAll('\n', '\r\n') : written;
    if (document.getText() !== before) {
      throw new Error(t('The file changed while you were drawing, and is shown as it is now.'));
    }
    // No API tells that an editor is read-only. It takes an edit, but never counts it as unsaved.
    if (text !== before && !(await this.replaceText(text))) {
      await this.replaceText(before);
      throw new Error(t('This file is read-only.'));
    }
    this.knownText = text;
  }

  async undoOrRedo(action: 'undo' | 'redo'): Promise<void> {
    await commands.executeCommand(action);
  }

  /** Gives whether VS Code took it as an unsaved change. */
  private async replaceText(text: string): Promise<boolean> {
    const { document } = this;
    const { start, end, replacement } = differenceOf(document.getText(), text);
    const edit = new WorkspaceEdit();
    const range = new Range(document.positionAt(start), document.positionAt(end));
    edit.replace(document.uri, range, replacement);
    return (await workspace.applyEdit(edit)) && document.isDirty;
  }

  /** A save cannot wait for a large pattern to be written out: VS Code allows it a second or so. */
  private async saveAgainIfChanged(edits: Promise<void>): Promise<void> {
    const { version } = this.document;
    await edits;
    if (this.document.version !== version) {
      await this.document.save();
    }
  }

  /** As Windows-1252 the bytes of an old file's comments are saved as they were, whatever they mean. */
  private async keepUndecodedBytes(): Promise<void> {
    const { uri, isDirty } = this.document;
    if (!isDirty && (await this.hasUndecodedBytes())) {
      const open: OpenWithEncoding = workspace.openTextDocument;
      // Where VS Code cannot do that, the file is read-only.
      await open(uri, { encoding: 'windows1252' }).then(undefined, () => undefined);
    }
  }

  /** The character may also be in the file as such. */
  private async hasUndecodedBytes(): Promise<boolean> {
    const { document } = this;
    if (document.isUntitled || !document.getText().includes(UNDECODED)) {
      return false;
    }
    const bytes = await workspace.fs.readFile(document.uri);
    try {
      new TextDecoder('utf-8', { fatal: true }).decode(bytes);
      return false;
    } catch {
      return true;
    }
  }

  /** Whether one of the globs in a setting under `files` names this file. */
  private matches(setting: string): boolean {
    const { document } = this;
    const globs = workspace.getConfiguration('files', document.uri).get<object>(setting, {});
    const folder = workspace.getWorkspaceFolder(document.uri);
    const patterns = Object.entries(globs)
      .filter(([, isOn]) => isOn === true)
      .flatMap(([glob]) => (folder ? [glob, new RelativePattern(folder, glob)] : glob));
    return (
      languages.match(
        patterns.map((pattern) => ({ pattern })),
        document,
      ) > 0
    );
  }

  private async whyReadOnly(): Promise<string | undefined> {
    const { uri, isUntitled } = this.document;
    const stat = await workspace.fs.stat(uri).then(undefined, () => undefined);
    const isWritable = isUntitled || workspace.fs.isWritableFileSystem(uri.scheme);
    const isLocked = this.matches('readonlyInclude') && !this.matches('readonlyExclude');
    if (!isWritable || isLocked || (stat?.permissions ?? 0) & FilePermission.Readonly) {
      return t('This file is read-only.');
    }
    return (await this.hasUndecodedBytes())
      ? t('Saving would damage some characters. Reopen the file as text, and choose its encoding.')
      : undefined;
  }
}
