import { type TextDocument, type Uri, type WebviewPanel, window, workspace } from 'vscode';
import { formatCount } from '../../../protocol/life/numbers';
import { ToHost, type ToPanel } from '../../../protocol/life/panel';
import type { Source } from '../../../protocol/life/worker';
import type { Game, GameEntry, GameSummary } from '../../app/game';
import { createGamePage } from '../../app/gamePage';
import type { Services } from '../../app/services';
import type { GameSaves } from '../../saves/store/gameSaves';
import type { Page } from '../../surface/page';
import { t } from '../../ui/l10n';
import { BytesFile } from './editor/bytesFile';
import type { PatternFile } from './editor/fileWorld';
import { PatternEditor } from './editor/patternEditor';
import { TextFile } from './editor/textFile';
import { LiveWorld } from './liveWorld';
import { ruleFinderFor } from './ruleFolders';
import type { State } from './save';
import { SavedWorld } from './savedWorld';
import { LifeSession } from './session';
import type { Activity, StatusItem } from './statusItem';
import { LifeView } from './view';

/** A page sends these whether or not anyone touches it. */
const SENT_UNASKED: ToHost['type'][] = ['room', 'viewport', 'frameDrawn', 'toolState'];

/** Life's own world, with its page and status bar item, and the editors of pattern files. */
export class LifeGame implements Game {
  readonly page: Page<ToHost, ToPanel>;
  readonly saves: GameSaves<State>;
  private readonly world: LiveWorld;
  private readonly store: SavedWorld;
  readonly view: LifeView;
  private readonly editors = new Set<PatternEditor>();
  private readonly themeListener = workspace.onDidChangeConfiguration((event) => {
    if (event.affectsConfiguration('recess.life.theme')) {
      [this, ...this.editors].forEach(({ view }) => view.session.world.events.emit('changed'));
    }
  });

  constructor(
    private readonly services: Services,
    readonly entry: GameEntry,
    private readonly statusItem: StatusItem,
  ) {
    const world = (this.world = new LiveWorld(services, ruleFinderFor()));
    this.store = new SavedWorld(services, world);
    this.saves = this.store.saves;
    const isInput = ({ type }: ToHost): boolean => !SENT_UNASKED.includes(type);
    const saving = { saves: this.saves, pause: world.pause };
    const page = (this.page = createGamePage<ToHost, ToPanel>(
      services,
      entry,
      ToHost,
      saving,
      isInput,
    ));
    this.view = new LifeView(
      services,
      new LifeSession(world, this.store),
      page,
      this.store.soupBook,
    );
    this.view.events.on('open', (source, file) => this.open(source, file));
    world.events.on('changed', () => this.showActivity());
    world.events.on('advanced', () => this.showActivity());
    page.events.on('loading', () => {
      void world.reporting(this.saves.inTurn(() => this.view.presenter.prepareForPage()));
    });
    page.events.on('hidden', () => {
      // A jump goes on while Life is hidden, but not once it is closed.
      if (!page.surface.isOpen && world.runner.jump) {
        world.runner.stop();
      }
      this.showActivity();
    });
  }

  get viewInFront(): LifeView {
    return this.editorInFront?.view ?? this.view;
  }

  get documentInFront(): Page | undefined {
    return this.editorInFront?.page;
  }

  toggle(): Promise<void> {
    this.services.notePlaying(this.entry.id);
    this.services.pauses.dismiss();
    // During a jump the status bar item shows a hidden Life as running, so a click stops it.
    const isComingIntoView = this.world.pause.isHidden && !this.world.runner.jump;
    if (isComingIntoView) {
      this.page.show('beside');
    }
    return this.view.session.setRunning((isGoing) => isComingIntoView || !isGoing);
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
    await this.view.session.open(
      { kind: 'selection', text, tabSize },
      ruleFinderFor(editor?.document.uri),
    );
    this.page.show();
    await this.view.session.setRunning(() => true);
  }

  editDocument(document: TextDocument, panel: WebviewPanel): void {
    this.addEditor(new TextFile(document), panel);
  }

  viewFile(uri: Uri, panel: WebviewPanel): void {
    this.addEditor(new BytesFile(uri), panel);
  }

  async pauseDocuments(): Promise<void> {
    await Promise.all([...this.editors].map(({ view }) => view.session.setRunning(() => false)));
  }

  describe({ name, rule, generation, population }: State): GameSummary {
    const cells = t(
      '{0} cell(s) at generation {1}',
      formatCount(BigInt(population)),
      formatCount(BigInt(generation)),
    );
    return name === undefined
      ? { text: t('{0}, {1}', t('Life, {0}', rule), cells) }
      : { title: name, text: cells };
  }

  dispose(): void {
    this.themeListener.dispose();
    this.store.dispose();
    this.world.dispose();
    this.editors.forEach((editor) => editor.dispose());
  }

  private get editorInFront(): PatternEditor | undefined {
    // A docked page can be in front as well, and then the one that had the focus last counts.
    const isOwnInFront = this.page.surface.isActive && this.services.focus.lastPage === this.page;
    return [...this.editors].find(({ page }) => page.surface.isActive && !isOwnInFront);
  }

  /** Another pattern always opens here, never in a file. The page shows only once it has been read. */
  private open(source: Source, file: Uri | undefined): void {
    void this.world.reporting(
      this.view.session.open(source, ruleFinderFor(file)).then(() => this.page.show()),
    );
  }

  private addEditor(file: PatternFile, panel: WebviewPanel): void {
    const editor = new PatternEditor(this.services, this.entry, file, panel);
    editor.view.events.on('open', (source, other) => this.open(source, other ?? file.uri));
    this.editors.add(editor);
    panel.onDidDispose(() => {
      this.editors.delete(editor);
      editor.dispose();
    });
  }

  private showActivity(): void {
    const { isRunning, isStill, isBusy } = this.world.runner;
    const { isOpen } = this.page.surface;
    let activity: Activity = isOpen ? 'paused' : 'closed';
    if (isBusy || (isRunning && !this.world.pause.isHidden)) {
      activity = isStill && !isBusy ? 'still' : 'running';
    }
    this.statusItem.show(activity, this.world.generation);
  }
}
