import type { Disposable, WebviewPanel } from 'vscode';
import type { Format } from '../../../../games/life/formats/pattern';
import { ToHost, type ToPanel } from '../../../../protocol/life/panel';
import type { Source } from '../../../../protocol/life/worker';
import { causeOf } from '../../../ui/notifications';
import type { Game } from '../../../app/game';
import { GamePanel } from '../../../surface/page';
import { Queue } from '../../../base/queue';
import type { Services } from '../../../app/services';
import { WorkerDied } from '../../../base/worker';
import type { Home } from '../worldStore';
import { Lab } from '../session';
import { showNotes } from '../wording';

/** The user's file behind an editor. */
export interface PatternFile {
  /** Known once it has been read. */
  readonly readOnlyReason: string | undefined;
  watch(listener: PatternFileListener): Disposable;
  /** Gives nothing if it is as it was when last read or written. */
  readIfChanged(): Promise<Source | undefined>;
  /** After a failure, it counts as changed. */
  write(rewrite: (text: string, formatIfBlank: Format) => Promise<string>): Promise<void>;
}

export interface PatternFileListener {
  onChange(): void;
  /** Settles once all that the user has drawn so far is in the file's text. */
  finishEdits(): Promise<void>;
}

/** One editor of a pattern file. The file is the truth: each edit writes it, and each change is read. */
export class PatternEditor implements Home, Disposable {
  readonly isDocument = true;
  readonly lab: Lab;
  readonly panel: GamePanel<ToHost, ToPanel>;
  private readonly steps = new Queue();
  private readonly watcher: Disposable;
  private problem: string | undefined;

  constructor(
    services: Services,
    game: Game,
    private readonly file: PatternFile,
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
    this.watcher = file.watch({
      onChange: () => void (this.panel.isReady && this.inTurn(() => this.readIfChanged())),
      finishEdits: () => this.perform(() => this.lab.editing.finish()),
    });
  }

  get isActive(): boolean {
    return this.webviewPanel.active;
  }

  get readOnlyReason(): string | undefined {
    return this.file.readOnlyReason;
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
      await this.file.write((text, format) => this.lab.shown.world.ask('rewrite', text, format));
    } catch (error) {
      // The world must not show what the file does not hold.
      await this.readIfChanged();
      throw error;
    }
  }

  dispose(): void {
    this.watcher.dispose();
    void this.inTurn(() => this.lab.dispose());
  }

  private get isReadable(): boolean {
    return this.lab.shown.world.summary !== undefined && this.problem === undefined;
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
    try {
      const source = await this.file.readIfChanged();
      if (source) {
        await this.open(source);
      }
    } catch (error) {
      this.problem = causeOf(error);
      if (error instanceof WorkerDied) {
        throw error;
      }
    } finally {
      this.post({ type: 'problem', reason: this.problem });
    }
  }

  private async open(source: Source): Promise<void> {
    const { shown, editing, history } = this.lab;
    const isFirst = !shown.world.summary;
    shown.runner.stop();
    editing.abandon();
    const { notes } = await shown.world.open(source);
    history.begin((await shown.world.pack())!);
    this.problem = undefined;
    // Notes would pop up at each key while the text is typed.
    showNotes(isFirst ? notes : []);
    shown.forgetPast();
    await (shown.camera ? shown.noteChange() : shown.show());
  }
}
