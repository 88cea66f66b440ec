import { type Disposable, workspace } from 'vscode';
import type { Direction } from '../../../games/2048/slide';
import { type DialogName, ToHost, type ToPanel } from '../../../protocol/2048/panel';
import type { Game, GameEntry, GameSummary } from '../../app/game';
import { createGamePage, playersDate, showDialog } from '../../app/gamePage';
import type { Services } from '../../app/services';
import { changeSetting } from '../../app/settings';
import type { GameSaves } from '../../saves/store/gameSaves';
import type { Page } from '../../surface/page';
import { t } from '../../ui/l10n';
import { copyToClipboard, reportFailure, showError } from '../../ui/notifications';
import { COMMANDS } from './commands';
import { askForBashSave, askForGameText, exportGame } from './files';
import { freshGame, gameFromBashSave, gameFromText, type NewGame } from './newGame';
import { Presenter2048 } from './presenter';
import type { State } from './saveSchema';
import { Session2048 } from './session';
import { describeGame, resultText } from './wording';

/** Joins the session to its page, and does what needs VS Code: dialogs, files and the clipboard. */
export class Game2048 implements Game {
  readonly session: Session2048;
  readonly saves: GameSaves<State>;
  readonly page: Page<ToHost, ToPanel>;
  private readonly presenter: Presenter2048;
  private readonly settingListener: Disposable;

  constructor(
    private readonly services: Services,
    readonly entry: GameEntry,
  ) {
    const session = (this.session = new Session2048(services));
    const page = (this.page = createGamePage<ToHost, ToPanel>(services, entry, ToHost, session));
    const presenter = (this.presenter = new Presenter2048(services, session, page));
    this.saves = session.saves;
    session.events.on('failed', showError);
    page.events.on('loading', () => reportFailure(this.saves.inTurn(() => presenter.showAll())));
    page.events.on('ready', () =>
      reportFailure(session.startIfNone().then(() => presenter.showAll())),
    );
    page.events.on('boardBlurred', () => session.stopClock());
    page.events.on('message', (message) => reportFailure(this.receive(message)));
    this.settingListener = workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('recess.2048')) {
        reportFailure(session.changeView((coaching, match) => coaching.restyle(match)));
      }
    });
  }

  play(argument: unknown): Promise<void> {
    const asked = argument === undefined ? undefined : this.session.setups.fromArgument(argument);
    this.page.show();
    return this.session.playOrdinary(asked);
  }

  playDaily(): Promise<void> {
    return this.session.playDaily(playersDate(this.services, this.page));
  }

  showDialog(name: DialogName): Promise<void> {
    return showDialog(this, () => this.presenter.dialog(name));
  }

  /** In turn, so that the cursor reads the board that the keys before it have made. */
  moveCursor(direction: Direction): Promise<void> {
    return this.saves.inTurn(() => this.page.post({ type: 'moveCursor', direction }));
  }

  switchStyle(): Promise<void> {
    return changeSetting(
      '2048.coachStyle',
      this.session.coaching.style === 'corner' ? 'strongest' : 'corner',
    );
  }

  switchWarning(): Promise<void> {
    return changeSetting('2048.warnBeforeBlunder', !this.session.coaching.warns);
  }

  copyResult(): Promise<void> {
    return this.session.withMatch((match) =>
      copyToClipboard(resultText(this.services, match), t('Result copied')),
    );
  }

  async exportGame(): Promise<void> {
    await (this.session.match && exportGame(this.services.pickers, this.session.match));
  }

  async importGame(): Promise<void> {
    const text = await askForGameText(this.services.pickers);
    await (text !== undefined && this.showStudy(await gameFromText(text)));
  }

  async importBashSave(): Promise<void> {
    const save = await askForBashSave(this.services.pickers);
    await (save && this.showStudy(gameFromBashSave(save)));
  }

  describe(state: State): GameSummary {
    return { text: describeGame(this.services, state) };
  }

  dispose(): void {
    this.settingListener.dispose();
    this.session.dispose();
  }

  private showStudy(game: NewGame): Promise<void> {
    this.page.show();
    return this.session.study(() => game);
  }

  private async receive(message: ToHost): Promise<unknown> {
    const { session } = this;
    switch (message.type) {
      case 'move':
        return session.move(message.direction);
      case 'action':
        return COMMANDS.commands[message.action]!.run(this, undefined);
      case 'leaveDaily':
        return session.playOrdinary();
      case 'newGame':
        return session.startGame(
          freshGame(session.setups.fromArgument(message.setup), message.seed),
        );
      case 'text':
        return session.study(() => gameFromText(message.text));
      case 'pace':
        return session.changeView(({ playback }) => playback.setPace(message.pace));
      case 'seek':
        return session.changeView((coaching) => coaching.seek(message.position));
      case 'practise':
        return session.changeView((coaching, match) => coaching.practise(match, message.topic));
    }
  }
}
