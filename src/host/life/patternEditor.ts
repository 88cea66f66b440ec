import {
  type Disposable,
  EndOfLine,
  Range,
  type TextDocument,
  type WebviewPanel,
  workspace,
  WorkspaceEdit,
} from 'vscode';
import { Refusal } from '../../games/messages';
import type { Format } from '../../games/life/formats/pattern';
import { ToHost, type ToPanel } from '../../protocol/life/panel';
import type { Source } from '../../protocol/life/worker';
import { causeOf } from '../errors';
import type { Game } from '../game';
import { GamePanel } from '../gamePanel';
import { t } from '../l10n';
import { Serial } from '../serial';
import type { Services } from '../services';
import type { Home } from './home';
import { Lab } from './lab';
import { differenceOf } from './textDifference';
import { showNotes } from './wording';

const FORMAT_BY_EXTENSION: Record<string, Format> = {
  cells: 'plaintext',
  mc: 'macrocell',
  lif: 'life105',
  life: 'life105',
};

/** One editor of a pattern file. The text is the truth: each edit writes it, and each change is read. */
export class PatternEditor implements Home, Disposable {
  readonly isDocument = true;
  readonly lab: Lab;
  readonly panel: GamePanel<ToHost, ToPanel>;
  private readonly steps = new Serial();
  private readonly changeListener: Disposable;
  /** The text that the world was last read from or written to. */
  private knownText: string | undefined;
  private problem: string | undefined;

  constructor(
    services: Services,
    game: Game,
    private readonly document: TextDocument,
    private readonly webviewPanel: WebviewPanel,
    readonly openInPanel: (source: Source) => Promise<void>,
  ) {
    this.lab = new Lab(services, this);
    this.panel = new GamePanel(services, game, ToHost, {
      onLoading: () => this.lab.shown.prepareForPage((message) => this.panel.postEarly(message)),
      onReady: () => void this.inTurn(() => this.showPage()),
      onMessage: (message) => this.lab.receive(message),
      onBoardBlur: () => undefined,
      onHidden: () => void this.lab.losePage(),
    });
    this.panel.adopt(webviewPanel);
    this.changeListener = workspace.onDidChangeTextDocument((event) => {
      if (event.document === document && event.contentChanges.length > 0 && this.panel.isReady) {
        void this.inTurn(() => this.readIfChanged());
      }
    });
  }

  get isActive(): boolean {
    return this.webviewPanel.active;
  }

  post(message: ToPanel): void {
    this.panel.post(message);
  }

  /** Nothing is done to a file that cannot be read, so nothing can overwrite it. */
  perform(step: () => void | Promise<void>): Promise<void> {
    return this.inTurn(() => (this.isReadable ? step() : undefined));
  }

  noteAction(): void {}

  noteAdvance(): void {}

  noteCamera(): void {}

  async guardLoss(change: () => Promise<unknown>): Promise<void> {
    await change();
  }

  async keepEdit(): Promise<void> {
    try {
      await this.write();
    } catch (error) {
      // The world must not show what the file does not hold.
      this.knownText = undefined;
      await this.readIfChanged();
      throw error;
    }
  }

  dispose(): void {
    this.changeListener.dispose();
    void this.inTurn(() => this.lab.dispose());
  }

  private get isReadable(): boolean {
    return this.knownText !== undefined && this.problem === undefined;
  }

  private inTurn(step: () => void | Promise<void>): Promise<void> {
    return this.steps.run(step).catch((error: unknown) => this.lab.shown.report(error));
  }

  private async showPage(): Promise<void> {
    await this.readIfChanged();
    this.lab.shown.setWatched(this.panel.isReady);
    this.post({ type: 'problem', reason: this.problem });
    if (this.lab.shown.world.summary) {
      await this.lab.shown.show();
    }
  }

  private async readIfChanged(): Promise<void> {
    const { shown, editing, history } = this.lab;
    const text = this.document.getText();
    if (text === this.knownText) {
      return;
    }
    const isFirst = !shown.world.summary;
    this.knownText = text;
    shown.runner.stop();
    editing.abandon();
    try {
      const source: Source = text.trim() ? { kind: 'text', text } : { kind: 'empty', rule: 'Life' };
      const { notes } = await shown.world.open(source);
      history.begin((await shown.world.pack())!);
      this.problem = undefined;
      // Notes would pop up at each key while the text is typed.
      showNotes(isFirst ? notes : []);
      shown.forgetPast();
      await (shown.camera ? shown.noteChange() : shown.show());
    } catch (error) {
      this.problem = causeOf(error);
      if (!(error instanceof Refusal)) {
        throw error;
      }
    } finally {
      this.post({ type: 'problem', reason: this.problem });
    }
  }

  private async write(): Promise<void> {
    const { document, knownText = '' } = this;
    if (workspace.fs.isWritableFileSystem(document.uri.scheme) === false) {
      throw new Error(t('This file is read-only.'));
    }
    const format = FORMAT_BY_EXTENSION[document.uri.path.split('.').pop()!.toLowerCase()] ?? 'rle';
    const written = await this.lab.shown.world.ask('rewrite', knownText, format);
    const text = document.eol === EndOfLine.CRLF ? written.replaceAll('\n', '\r\n') : written;
    if (document.getText() !== knownText) {
      throw new Error(t('The file changed while you were drawing, and is shown as it is now.'));
    }
    const { start, end, replacement } = differenceOf(knownText, text);
    const edit = new WorkspaceEdit();
    edit.replace(
      document.uri,
      new Range(document.positionAt(start), document.positionAt(end)),
      replacement,
    );
    this.knownText = text;
    if (text !== knownText && !(await workspace.applyEdit(edit))) {
      throw new Error(t('VS Code did not accept the change to this file.'));
    }
  }
}
