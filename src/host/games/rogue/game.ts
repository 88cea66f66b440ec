import { env, window } from 'vscode';
import type { Mode } from '../../../games/rogue/ruleSets';
import {
  type DialogName,
  type FinishedRun,
  type Request,
  ToHost,
  type ToPanel,
} from '../../../protocol/rogue/panel';
import type { Game, GameEntry, GameSummary } from '../../app/game';
import { createGamePage, playersDate, showDialog } from '../../app/gamePage';
import type { Services } from '../../app/services';
import type { GameSaves } from '../../saves/store/gameSaves';
import type { Page } from '../../surface/page';
import { t } from '../../ui/l10n';
import { reportFailure } from '../../ui/notifications';
import { COMMANDS } from './commands';
import { RoguePresenter } from './presenter';
import type { SavedRun } from './save';
import { RogueSession } from './session';
import { describeRun, finishedRunText, resultText } from './wording';

/** Joins the session to its page, and does what needs VS Code: notifications and the clipboard. */
export class RogueGame implements Game {
  readonly session: RogueSession;
  readonly saves: GameSaves<SavedRun>;
  readonly page: Page<ToHost, ToPanel>;
  private readonly presenter: RoguePresenter;

  constructor(
    private readonly services: Services,
    readonly entry: GameEntry,
  ) {
    const session = (this.session = new RogueSession(services));
    const page = (this.page = createGamePage<ToHost, ToPanel>(services, entry, ToHost, session));
    const presenter = (this.presenter = new RoguePresenter(services, session, page));
    this.saves = session.saves;
    session.events.on('nextStepChosen', (step) => reportFailure(this.request(step)));
    session.events.on('dailyAlreadyPlayed', (run) => reportFailure(this.showResult(run)));
    const showRun = (): void => reportFailure(this.saves.inTurn(() => presenter.showRun()));
    page.events.on('loading', showRun);
    page.events.on('ready', showRun);
    page.events.on('boardBlurred', () => session.stopClock());
    page.events.on('message', (message) => reportFailure(this.receive(message)));
  }

  /** Shows the page, and gives the session to act on. */
  show(): RogueSession {
    this.page.show();
    return this.session;
  }

  playDaily(mode: Mode): Promise<void> {
    return this.session.playDaily(playersDate(this.services, this.page), mode);
  }

  showDialog(name: DialogName): Promise<void> {
    return showDialog(this, () => this.presenter.dialog(name));
  }

  copyResult(): Promise<void> {
    return this.show().withRun(async (playing) => {
      await env.clipboard.writeText(resultText(this.services, playing));
      this.page.post({ type: 'copied' });
    });
  }

  describe(saved: SavedRun): GameSummary {
    return { text: describeRun(this.services, saved) };
  }

  dispose(): void {
    this.session.dispose();
  }

  private receive(message: ToHost): Promise<unknown> {
    switch (message.type) {
      case 'choose':
        return this.session.pick(message.choice);
      case 'start':
        return this.session.startRun(message.setup);
      case 'request':
        return this.request(message.request);
    }
  }

  private async request(name: Request): Promise<void> {
    await (name === 'retry'
      ? this.session.retryDaily()
      : COMMANDS.commands[name]!.run(this, undefined));
  }

  private async showResult(run: FinishedRun): Promise<void> {
    const text = finishedRunText(this.services, run);
    if (await window.showInformationMessage(text.replaceAll('\n', ' · '), t('Copy Result'))) {
      await env.clipboard.writeText(text);
    }
  }
}
