import { Disposable, type WebviewPanel } from 'vscode';
import { ToHost, type ToPanel } from '../../../../protocol/life/panel';
import type { GameEntry } from '../../../app/game';
import { connectPage } from '../../../app/gamePage';
import type { Services } from '../../../app/services';
import { EditorTab } from '../../../surface/editorTab';
import { Page } from '../../../surface/page';
import { causeOf } from '../../../ui/notifications';
import { LiveWorld } from '../liveWorld';
import { ruleFinderFor, watchRuleFiles } from '../ruleFolders';
import { LifeSession } from '../session';
import { LifeView } from '../view';
import { FileWorld, type PatternFile } from './fileWorld';

/** One editor of a pattern file: the same session and page as Life's own, with the file as its store. */
export class PatternEditor implements Disposable {
  readonly page: Page<ToHost, ToPanel>;
  readonly view: LifeView;
  private readonly store: FileWorld;
  private readonly watcher: Disposable;

  constructor(
    private readonly services: Services,
    entry: GameEntry,
    file: PatternFile,
    panel: WebviewPanel,
  ) {
    const world = new LiveWorld(services, ruleFinderFor(file.uri));
    const store = (this.store = new FileWorld(world, file));
    const session = new LifeSession(world, store);
    const tab = new EditorTab(services.extension, entry);
    const page = (this.page = new Page<ToHost, ToPanel>(tab, ToHost, services.focus, true));
    connectPage(services, entry, page, world.pause);
    this.view = new LifeView(services, session, page);
    page.events.on('loading', () => this.view.presenter.prepareForPage());
    store.events.on('read', (problem) =>
      page.post({ type: 'problem', reason: problem ? causeOf(problem) : undefined }),
    );
    this.watcher = Disposable.from(
      file.watch({
        onChange: () => void (page.isReady && store.load()),
        finishEdits: () => world.reporting(session.finishEdit()),
      }),
      watchRuleFiles(file.uri, () => void store.reloadIfRuleMayDiffer()),
    );
    tab.adopt(panel);
  }

  dispose(): void {
    this.watcher.dispose();
    this.services.pauses.remove(this.view.session.world.pause);
    void this.store.close();
  }
}
