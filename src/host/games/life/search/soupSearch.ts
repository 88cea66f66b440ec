import { createNanoEvents } from 'nanoevents';
import { unmarkedNameOf } from '../../../../games/life/rules/rule';
import type { SoupSeries } from '../../../../games/life/search/soups';
import { NO_TALLY, type Tally, withSoups } from '../../../../games/life/search/tally';
import { Refusal } from '../../../../games/messages';
import type { SearchView } from '../../../../protocol/life/search';
import type { SessionContext } from '../../../app/game';
import { randomSeed } from '../../../base/ids';
import { Pacer } from '../../../base/pacer';
import type { LiveWorld } from '../liveWorld';
import type { SoupBook } from './soupBook';

const SHOWN_EVERY_MS = 250;
const KEPT_EVERY_MS = 5000;

/** Searches soups under a world's rule, for as long as its page shows the search and is not paused. */
export class SoupSearch {
  readonly events = createNanoEvents<{ changed(view: SearchView): void }>();
  private readonly pacer: Pacer;
  private rule = '';
  private series: SoupSeries = { seed: '', symmetry: 'C1' };
  private tally: Tally = NO_TALLY;
  private isStarted = false;
  private problem: string | undefined;
  private shown = { at: 0, soups: 0, soupsASecond: 0 };
  private keptAt = 0;

  constructor(
    private readonly context: SessionContext,
    private readonly world: LiveWorld,
    private readonly book: SoupBook,
  ) {
    this.pacer = new Pacer(context.clock, context.courtesy, {
      intervalMs: () => (this.isRunning ? 0 : undefined),
      step: () => this.step(),
    });
    world.pause.events.on('changed', () =>
      world.pause.isHidden ? this.stop() : this.noteChange(),
    );
    world.pause.events.on('stayPaused', () => this.stop());
    world.events.on('changed', () => unmarkedNameOf(world.rule) !== this.rule && this.stop());
  }

  /** Goes on with a series. Without one, it takes up the last under this rule, or a new one. */
  start(series?: SoupSeries): void {
    this.stop();
    this.rule = unmarkedNameOf(this.world.rule);
    const search = this.book.searchOf(this.rule, series);
    const { seed, symmetry } = search ??
      series ?? { seed: randomSeed().toString(36), symmetry: 'C1' };
    this.series = { seed, symmetry };
    this.tally = search?.tally ?? NO_TALLY;
    this.shown = { at: this.context.clock.elapsed(), soups: this.tally.soups, soupsASecond: 0 };
    this.problem = undefined;
    this.isStarted = true;
    this.world.pause.overrule();
    this.noteChange();
  }

  stop(): void {
    if (this.isStarted) {
      this.keep();
      this.isStarted = false;
      this.pacer.update();
      this.show();
    }
  }

  private get isRunning(): boolean {
    return this.isStarted && !this.world.pause.isPaused;
  }

  private noteChange(): void {
    if (this.isStarted) {
      this.pacer.update();
      this.show();
    }
  }

  private async step(): Promise<void> {
    const { series, tally } = this;
    try {
      const results = await this.world.remote.ask('searchSoups', series, tally.soups);
      if (this.series === series && this.isStarted) {
        this.tally = withSoups(tally, results);
        this.afterSlice();
      }
    } catch (error) {
      if (error instanceof Refusal) {
        this.problem = this.context.t(error.reason);
      } else {
        this.world.report(error);
      }
      this.stop();
    }
  }

  private afterSlice(): void {
    const now = this.context.clock.elapsed();
    const { at, soups, soupsASecond } = this.shown;
    if (now - this.keptAt >= KEPT_EVERY_MS) {
      this.keep();
    }
    if (now - at >= SHOWN_EVERY_MS) {
      const latest = (1000 * (this.tally.soups - soups)) / (now - at);
      const steadied = soupsASecond === 0 ? latest : (3 * soupsASecond + latest) / 4;
      this.shown = { at: now, soups: this.tally.soups, soupsASecond: Math.round(steadied) };
      this.show();
    }
  }

  private keep(): void {
    const { rule, series, tally } = this;
    this.keptAt = this.context.clock.elapsed();
    if (tally.soups > 0) {
      this.book.note({ rule, ...series, tally });
    }
  }

  private show(): void {
    const { rule, series, tally, isRunning, problem } = this;
    const { soupsASecond } = this.shown;
    this.events.emit('changed', {
      rule,
      ...series,
      isRunning,
      soupsASecond,
      tally,
      finds: this.book.findsUnder(rule),
      problem,
    });
  }
}
