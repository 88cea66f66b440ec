import { BLUNDER, isMistake, lossOf } from '../../../games/2048/coach/advice';
import type { Verdict } from '../../../games/2048/coach/teaching';
import type { Game } from '../../../games/2048/game';
import type { Direction } from '../../../games/2048/slide';
import type { Clock } from '../../base/clock';

/** Keys that follow a warning so closely were pressed before it was seen. */
const WARNING_LOCKOUT_MS = 400;

/** Stops a move that throws the game away, once. The same move again is played. */
export class BlunderGuard {
  private warning: { game: Game; verdict: Verdict; lastKeyAt: number } | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly judge: (game: Game, played: Direction) => Promise<Verdict | undefined>,
  ) {}

  /** The verdict on the move that was stopped, while the game still stands there. */
  warningIn(game: Game): Verdict | undefined {
    return this.warning?.game === game ? this.warning.verdict : undefined;
  }

  async stops(game: Game, direction: Direction): Promise<boolean> {
    const { warning, clock } = this;
    if (warning?.game === game) {
      const isTooSoon = clock.elapsed() - warning.lastKeyAt < WARNING_LOCKOUT_MS;
      warning.lastKeyAt = clock.elapsed();
      if (isTooSoon || direction === warning.verdict.played) {
        return isTooSoon;
      }
    }
    const verdict = await this.judge(game, direction);
    const isBlunder =
      verdict && isMistake(verdict, direction) && lossOf(verdict, direction) >= BLUNDER;
    if (isBlunder) {
      this.warning = { game, verdict, lastKeyAt: clock.elapsed() };
    }
    return isBlunder === true;
  }

  forget(): void {
    this.warning = undefined;
  }
}
