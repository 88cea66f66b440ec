import { type Disposable, StatusBarAlignment, window, workspace } from 'vscode';
import { TOGGLE_KEY } from '../app/invitation';
import { type Clock, Timer } from '../base/clock';
import { t } from '../ui/l10n';
import { withoutIcons } from '../ui/plainText';
import { offerFor } from './offer';
import type { PauseCoordinator } from './pauseCoordinator';
import type { Waits } from './waits';

const SETTING = 'recess.offerGame';
const UPDATE_MS = 1000;

/** The status bar item that offers a game during a wait, and says when an agent needs the user. */
export class OfferItem implements Disposable {
  private readonly item = window.createStatusBarItem('wait', StatusBarAlignment.Right);
  private readonly settingListener = workspace.onDidChangeConfiguration(
    (event) => event.affectsConfiguration(SETTING) && this.update(),
  );
  private readonly timer: Timer;
  private readonly stopListening: () => void;

  constructor(
    private readonly clock: Clock,
    private readonly waits: Waits,
    private readonly pauses: PauseCoordinator,
  ) {
    this.item.name = t('Recess: Waiting');
    this.timer = new Timer(clock);
    this.stopListening = pauses.events.on('changed', () => this.update());
    this.update();
  }

  dispose(): void {
    this.stopListening();
    this.timer.cancel();
    this.settingListener.dispose();
    this.item.dispose();
  }

  private update(): void {
    const { item } = this;
    const listed = workspace.getConfiguration().get(SETTING) === false ? [] : this.waits.listed;
    const offer = offerFor(listed, this.clock.now(), this.pauses.isAnyInView, t);
    const needsYou = offer?.wait.needsYou;
    const text = offer ? `$(${needsYou ? 'bell-dot' : 'game'}) ${withoutIcons(offer.text)}` : '';
    if (text !== item.text) {
      item.text = text;
      item.command = needsYou ? 'recess.goToTerminal' : 'recess.resumeLastGame';
      item.tooltip = needsYou
        ? t('Click to go there')
        : t('Click, or press {0}, to play. The game pauses when the wait is over.', TOGGLE_KEY);
      item[offer ? 'show' : 'hide']();
    }
    if (listed.length > 0 && !this.pauses.isAnyInView) {
      this.timer.start(UPDATE_MS, () => this.update());
    }
  }
}
