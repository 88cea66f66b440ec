import { type TextDocument, type Uri, ViewColumn, type WebviewPanel, window } from 'vscode';
import type { Action } from '../../../protocol/life/actions';
import { ToHost, type ToPanel } from '../../../protocol/life/panel';
import type { Source } from '../../../protocol/life/worker';
import { Controller } from '../../app/controller';
import type { Game, GameController, GameSummary } from '../../app/game';
import { t } from '../../ui/l10n';
import type { Saved } from '../../saves/store/snapshot';
import type { Services } from '../../app/services';
import { BytesFile } from './editor/bytesFile';
import { Lab } from './session';
import { PatternEditor, type PatternFile } from './editor/fileWorld';
import type { Runner } from './runner';
import { SAVE_KIND, type State } from './save';
import type { Activity, StatusItem } from './statusItem';
import { TextFile } from './editor/textFile';
import { describeWorld } from './wording';
import { WorldSaver } from './savedWorld';

const CAMERA_SAVE_DELAY_MS = 700;
/** A page sends these whether or not anyone touches it. */
const SENT_UNASKED: ToHost['type'][] = ['room', 'viewport', 'frameDrawn', 'toolState'];

/** The Life of the panel and the status bar, kept in the saves. Commands also reach open files. */
export class LifeController extends Controller<State, ToHost, ToPanel> {
  private readonly lab: Lab;
  private readonly saver: WorldSaver;
  private readonly editors = new Set<PatternEditor>();
  private savedAt = 0;
  private cameraTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    services: Services,
    private readonly game: Game,
    private readonly statusItem: StatusItem,
  ) {
    super(services, game, SAVE_KIND, ToHost);
    this.lab = new Lab(services, {
      isDocument: false,
      readOnlyReason: undefined,
      post: (message) => this.panel.post(message),
      perform: (step) => this.perform(step),
      noteAction: () => {
        this.showActivity();
        this.saves.noteAction();
      },
      noteAdvance: () => this.afterAdvance(),
      noteCamera: () => {
        clearTimeout(this.cameraTimer);
        this.cameraTimer = setTimeout(() => this.saves.noteProgress(), CAMERA_SAVE_DELAY_MS);
      },
      keepEdit: () => Promise.resolve(this.showActivity()),
      guardLoss: (change) => this.saves.replaceGame(change),
      openInPanel: (source) => this.openSource(source),
    });
    this.saver = new WorldSaver(this.lab.shown, this.lab.history, this.saves);
  }

  override get inFront(): GameController['inFront'] {
    return this.activeEditor ? 'file' : super.inFront;
  }

  toggle(): Promise<void> {
    this.noteInput();
    this.services.pauses.dismiss();
    // A jump goes on while hidden, and then the status bar item shows Life as running.
    const isComingIntoView = !this.panel.isVisible && !this.lab.shown.runner.jump;
    if (isComingIntoView) {
      this.panel.show(ViewColumn.Beside);
    }
    return this.lab.time.setRunning((isGoing) => isComingIntoView || !isGoing);
  }

  close(): void {
    this.panel.close();
  }

  /** Acts on the pattern file that is in front, or else on the panel's world. */
  act(action: Action): Promise<void> {
    const { activeEditor } = this;
    if (!activeEditor) {
      this.noteInput();
    }
    return (activeEditor?.lab ?? this.lab).act(action);
  }

  async openSelection(): Promise<void> {
    const editor = window.activeTextEditor;
    const selected = editor?.selections.filter(({ isEmpty }) => !isEmpty) ?? [];
    const inOrder = selected.toSorted((first, second) => first.start.compareTo(second.start));
    const text = inOrder.map((range) => editor?.document.getText(range)).join('\n');
    if (text.trim() === '') {
      throw new Error(t('Select a pattern, or any text, in an editor first.'));
    }
    const tabSize = Number(editor?.options.tabSize) || 4;
    await this.openSource({ kind: 'selection', text, tabSize }, () =>
      this.lab.shown.runner.start(),
    );
  }

  editDocument(document: TextDocument, webviewPanel: WebviewPanel): void {
    this.showFile(new TextFile(document), webviewPanel);
  }

  viewFile(uri: Uri, webviewPanel: WebviewPanel): void {
    this.showFile(new BytesFile(uri), webviewPanel);
  }

  override tellPage(type: 'showHelp' | 'describe'): void {
    (this.activeEditor?.panel ?? this.panel).post({ type });
  }

  override async pauseDocuments(): Promise<void> {
    await Promise.all([...this.editors].map(({ lab }) => lab.time.setRunning(() => false)));
  }

  override suspend(): void {
    this.changeMotion((runner) => runner.suspend());
  }

  endSuspension(resumes: boolean): void {
    this.changeMotion((runner) => runner.endSuspension(resumes));
  }

  capture(): Promise<Saved<State> | undefined> {
    return this.saver.capture();
  }

  captureQuickly(): Saved<State> | undefined {
    return this.saver.captureQuickly();
  }

  async restore(saved: Saved<State>): Promise<void> {
    const { shown, editing } = this.lab;
    shown.runner.stop();
    shown.runner.setSpeed(saved.state.speed);
    editing.abandon();
    await this.saver.restore(saved);
    await shown.showAfresh(saved.state.camera);
    this.showActivity();
  }

  override dispose(): void {
    clearTimeout(this.cameraTimer);
    super.dispose();
    this.saver.dispose();
    this.lab.dispose();
    this.editors.forEach((editor) => editor.dispose());
  }

  protected async showOrStart(): Promise<void> {
    const { shown, history } = this.lab;
    if (!shown.world.summary) {
      await shown.world.open({ kind: 'welcome', rule: this.lab.defaultRule });
      history.begin((await shown.world.pack())!);
      this.saves.noteAction();
    }
    shown.setWatched(this.panel.isReady);
    await shown.show();
    this.showActivity();
  }

  protected receive(message: ToHost): void {
    if (!SENT_UNASKED.includes(message.type)) {
      this.noteInput();
    }
    this.lab.receive(message);
  }

  protected describe(state: State): GameSummary {
    return describeWorld(state);
  }

  protected override report(error: unknown): void {
    this.lab.shown.report(error);
  }

  protected override onLoading(): void {
    void this.perform(() =>
      this.lab.shown.prepareForPage((message) => this.panel.postEarly(message)),
    );
  }

  protected override onHidden(): void {
    const { runner } = this.lab.shown;
    if (runner.isBusy) {
      this.saves.noteProgress();
    }
    if (!this.panel.isOpen && runner.jump) {
      runner.stop();
    }
    void this.lab.losePage();
    this.showActivity();
  }

  private get activeEditor(): PatternEditor | undefined {
    return [...this.editors].find(({ isActive }) => isActive);
  }

  private showFile(file: PatternFile, webviewPanel: WebviewPanel): void {
    const openInPanel = (source: Source): Promise<void> => this.openSource(source);
    const editor = new PatternEditor(this.services, this.game, file, webviewPanel, openInPanel);
    this.editors.add(editor);
    webviewPanel.onDidDispose(() => {
      this.editors.delete(editor);
      editor.dispose();
    });
  }

  /** It is no action of the player's, so it cannot fork a save. */
  private changeMotion(change: (runner: Runner) => void): void {
    const apply = ({ shown }: Lab): void => {
      change(shown.runner);
      shown.showMotion();
    };
    const { runner } = this.lab.shown;
    this.editors.forEach(({ lab }) => apply(lab));
    if (runner.isRunning || runner.isSuspended) {
      apply(this.lab);
      this.showActivity();
    }
    if (runner.isSuspended) {
      this.saves.noteProgress();
    }
  }

  /** The panel shows only once the pattern has been read. */
  private openSource(source: Source, then?: () => void): Promise<void> {
    const { editing, shown } = this.lab;
    return editing.inTurn(async () => {
      await editing.replaceWith(source);
      this.panel.show();
      then?.();
      shown.postStatus();
      this.showActivity();
    });
  }

  private afterAdvance(): void {
    this.showActivity();
    // Only the window last played in advances the world.
    if (this.saves.isChangedElsewhere()) {
      void this.perform(() => undefined);
    }
    const isDue = performance.now() - this.savedAt > this.saver.intervalMs;
    if (isDue || !this.lab.shown.runner.isBusy) {
      this.savedAt = performance.now();
      this.saves.noteProgress();
    }
  }

  private showActivity(): void {
    const { runner, world } = this.lab.shown;
    const { isRunning, isStill, isBusy } = runner;
    let activity: Activity = this.panel.isOpen ? 'paused' : 'closed';
    if (isBusy || (isRunning && this.panel.isVisible)) {
      activity = isStill && !isBusy ? 'still' : 'running';
    }
    this.statusItem.show(activity, world.summary?.generation ?? 0n);
  }
}
