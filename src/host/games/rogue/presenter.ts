import { outcomeOf } from '../../../games/rogue/events';
import type { DialogName, ToPanel } from '../../../protocol/rogue/panel';
import type { Locale } from '../../app/game';
import { SUBSTANTIAL } from '../../saves/store/saveKind';
import type { PageChannel } from '../../surface/page';
import { setupAfter } from './newRun';
import { heroesOpenedBy, openOf, runHistoryOf, runsPast } from './runHistory';
import { SAVE_KIND } from './save';
import type { RogueSession } from './session';
import { resultText } from './wording';

/** Tells the page what to draw whenever the session changes. */
export class RoguePresenter {
  constructor(
    private readonly locale: Locale,
    private readonly session: RogueSession,
    private readonly page: PageChannel<ToPanel>,
  ) {
    session.events.on('changed', () => this.showRun());
  }

  showRun(): void {
    const { playing, records, advice } = this.session;
    if (!playing) {
      this.page.postEarly({ type: 'welcome' });
      return;
    }
    const { id, run, origin } = playing;
    const hasResult = origin.kind === 'daily' && outcomeOf(run);
    const view = {
      id,
      run,
      origin,
      advice,
      highestOpenLevel: openOf(records, run.mode).highestLevel,
      unlocked: heroesOpenedBy(records, run),
      isLearning: runsPast(records, 1) === 0,
      shareText: hasResult ? resultText(this.locale, playing) : undefined,
    };
    this.page.postEarly({ type: 'view', view });
  }

  async dialog(name: DialogName): Promise<ToPanel> {
    const { playing, records, saves } = this.session;
    const shelved = (await saves.listShelf()).map(({ state }) => state);
    const runs = playing ? [...shelved, playing] : shelved;
    const form = {
      setup: setupAfter(playing?.run),
      open: { classic: openOf(records, 'classic'), descent: openOf(records, 'descent') },
      isSubstantial: playing !== undefined && SAVE_KIND.worthOf(playing) >= SUBSTANTIAL,
    };
    return { type: 'dialog', name, form, runHistory: runHistoryOf(records, runs, form.setup.mode) };
  }
}
