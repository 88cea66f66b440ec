import { createNanoEvents } from 'nanoevents';
import { BANNER_LOCKOUT_MS, type Outcome, type WorkView } from '../../protocol/common';
import type { Clock } from '../base/clock';
import type { PauseReasons } from './pauseReasons';
import type { Destination, Wait, WaitKind } from './wait';
import type { Notice, Waits } from './waits';

const NOTICES_SHOWN = 3;
/** Anything shorter is news only to someone who came to the game to wait for it. */
const SHORTEST_REPORTED_MS = 5000;
/** These stop for the user's sake, however soon. Tools run short tasks and commands by the dozen. */
const ADDRESSED_TO_USER: readonly WaitKind[] = ['agent', 'debug', 'reported'];
const MOST_URGENT_FIRST: readonly Outcome[] = ['needsYou', 'stopped', 'failed'];

/** Owns the banner, and gives the games their reasons to pause when the user's work needs them back. */
export class PauseCoordinator {
  readonly events = createNanoEvents<{ changed(view: WorkView): void }>();
  private readonly games = new Set<PauseReasons>();
  /** The ids of the games that would show a banner. */
  private readonly inView = new Set<string>();
  /** Those that were working when the user came to a game. */
  private readonly awaited = new WeakSet<Wait>();
  /** The most urgent first. While there are any, the games show a banner. */
  private notices: Notice[] = [];
  private lastNoticeAt = 0;

  /** `isPlaying` tells whether a game has the focus. */
  constructor(
    private readonly clock: Clock,
    private readonly waits: Waits,
    private readonly isPlaying: () => boolean,
  ) {
    waits.events.on('changed', () => this.events.emit('changed', this.view));
    waits.events.on('stopped', (notice) => this.announce(notice));
    waits.events.on('outdated', (key) => this.withdraw(key));
  }

  get isAnyInView(): boolean {
    return this.inView.size > 0;
  }

  get view(): WorkView {
    return {
      running: this.waits.listed.map(({ label, kind, needsYou, askedAt, startedAt, usualMs }) => ({
        ...{ label, needsYou, usualMs },
        isAgent: kind === 'agent',
        elapsedMs: this.clock.now() - (askedAt ?? startedAt),
      })),
      notices: this.notices.map(({ wait, outcome, exitCode, durationMs }) => ({
        ...{ outcome, exitCode, durationMs },
        label: wait.label,
        isInTerminal: wait.destination.isTerminal,
      })),
    };
  }

  /** A key that comes too soon after the banner was meant for the game. */
  get isLockedOut(): boolean {
    return this.notices.length > 0 && this.clock.elapsed() - this.lastNoticeAt < BANNER_LOCKOUT_MS;
  }

  /** A key that reached the work now could answer a question, or go into a prompt. */
  get isAgentListening(): boolean {
    return (
      this.notices.some(({ wait }) => wait.kind === 'agent') ||
      this.waits.all.some(({ kind, needsYou }) => kind === 'agent' && needsYou)
    );
  }

  /** Where the user is wanted: for the banner's first line, or else by whatever has asked longest. */
  get destination(): Destination | undefined {
    const asking = this.waits.listed.find(({ needsYou }) => needsYou);
    return (this.notices[0]?.wait ?? asking)?.destination;
  }

  add(reasons: PauseReasons): void {
    this.games.add(reasons);
  }

  remove(reasons: PauseReasons): void {
    this.games.delete(reasons);
  }

  setInView(game: string, isInView: boolean): void {
    this.inView[isInView ? 'add' : 'delete'](game);
    // A banner that nobody can see would be stale by the time that they could.
    if (!this.isAnyInView) {
      this.dismiss();
    }
    this.events.emit('changed', this.view);
  }

  /** The user has asked for a game. */
  noteArrival(): void {
    this.waits.listed.forEach((wait) => this.awaited.add(wait));
    this.dismiss();
  }

  setWindowAway(isAway: boolean): void {
    this.games.forEach((reasons) => reasons.set('window', isAway));
  }

  /** Takes the banner away, and lets what was moving go on. */
  resume(): void {
    this.setNotices([]);
    this.games.forEach((reasons) => reasons.set('banner', false));
  }

  /** Takes the banner away, and leaves the games stopped. */
  dismiss(): void {
    if (this.notices.length > 0) {
      this.setNotices([]);
      this.games.forEach((reasons) => reasons.dismissBanner());
    }
  }

  private announce(notice: Notice): void {
    const isPlaying = this.isPlaying();
    const wasAwaited = this.awaited.delete(notice.wait);
    // Whoever is in a game has no hand on the work.
    const byHand = isPlaying && notice.byHand !== 'surely' ? undefined : notice.byHand;
    const isNews =
      wasAwaited ||
      notice.durationMs >= SHORTEST_REPORTED_MS ||
      (isPlaying && ADDRESSED_TO_USER.includes(notice.wait.kind));
    if (!this.isAnyInView || !isNews || byHand === 'likely' || byHand === 'surely') {
      return;
    }
    const outcome = byHand && notice.outcome === 'passed' ? 'noError' : notice.outcome;
    const all = [{ ...notice, outcome }, ...this.notices.filter(({ key }) => key !== notice.key)];
    this.games.forEach((reasons) => reasons.set('banner', true));
    this.lastNoticeAt = this.clock.elapsed();
    this.setNotices(all.sort(byUrgency).slice(0, NOTICES_SHOWN));
  }

  /** The work has gone on. A player who has not left the game goes on too. */
  private withdraw(key: unknown): void {
    const isOutdated = ({ key: own, wait }: Notice): boolean =>
      own === key && ADDRESSED_TO_USER.includes(wait.kind);
    const left = this.notices.filter((notice) => !isOutdated(notice));
    if (left.length === this.notices.length) {
      return;
    }
    if (left.length > 0) {
      this.setNotices(left);
    } else if (this.isPlaying()) {
      this.resume();
    } else {
      this.dismiss();
    }
  }

  private setNotices(notices: Notice[]): void {
    this.notices = notices;
    this.events.emit('changed', this.view);
  }
}

/** Of two that need the user, the one that asked first comes first. */
function byUrgency(one: Notice, other: Notice): number {
  const rankOf = ({ outcome }: Notice): number =>
    MOST_URGENT_FIRST.includes(outcome)
      ? MOST_URGENT_FIRST.indexOf(outcome)
      : MOST_URGENT_FIRST.length;
  return rankOf(one) - rankOf(other) || (one.wait.askedAt ?? 0) - (other.wait.askedAt ?? 0);
}
