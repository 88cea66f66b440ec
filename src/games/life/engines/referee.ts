const FIRST_TURN_MS = 10;
const LONGEST_TURN_MS = 4000;
/** A change of engine copies every cell. A turn is long enough to make that cost small. */
const TURN_MS_PER_TILE = 0.05;
/** HashLife's trial, as a share of the tiles' turn before it. */
const TRIAL_SHARE = 0.2;
/** When the tiles could never finish, HashLife is the only hope, and gets most of the time. */
const HOPELESS_TRIAL_SHARE = 3;
const HOPELESS_AFTER_TURNS = 3000;
/** A trial is worth its time only if the tiles have this many turns' work ahead of them. */
const WORTH_A_TRIAL_TURNS = 2;
/** Before the tiles have run: generations a millisecond for one tile. */
const GUESSED_TILE_RATE = 16_000;

export type EngineName = 'tiles' | 'hashLife';

/**
 * Chooses the engine from measured progress. The tiles keep a steady pace, but HashLife must learn
 * a pattern before it is fast. So after each turn of the tiles HashLife gets a trial, and it goes
 * on for as long as it is ahead. Turns double, so the trials that fail cost a bounded share.
 */
export class Referee {
  engine: EngineName = 'tiles';
  private turnMs = FIRST_TURN_MS;
  private trialMs = 0;
  private workedMs = 0;
  private generations = 0;
  private tileRate = 0;

  /** For a pattern that is large and repetitive, or too large for the tiles. */
  startWithHashLife(tiles: number): void {
    this.tileRate = GUESSED_TILE_RATE / tiles;
    this.change('hashLife', HOPELESS_TRIAL_SHARE * this.turnLength(tiles));
  }

  afterTiles(workedMs: number, generations: number, remaining: number, tiles: number): void {
    this.workedMs += workedMs;
    this.generations += generations;
    const turnMs = this.turnLength(tiles);
    if (this.workedMs < turnMs) {
      return;
    }
    this.tileRate = this.generations / this.workedMs;
    const turnsAhead = remaining / this.tileRate / turnMs;
    const share = turnsAhead > HOPELESS_AFTER_TURNS ? HOPELESS_TRIAL_SHARE : TRIAL_SHARE;
    const engine = turnsAhead > WORTH_A_TRIAL_TURNS ? 'hashLife' : 'tiles';
    this.change(engine, share * turnMs);
    if (engine === 'hashLife') {
      this.turnMs = Math.min(LONGEST_TURN_MS, 2 * turnMs);
    }
  }

  afterHashLife(workedMs: number, rate: number): void {
    this.workedMs += workedMs;
    if (this.workedMs > this.trialMs && rate < this.tileRate) {
      this.change('tiles', 0);
    }
  }

  private turnLength(tiles: number): number {
    return Math.max(this.turnMs, Math.min(LONGEST_TURN_MS, tiles * TURN_MS_PER_TILE));
  }

  private change(engine: EngineName, trialMs: number): void {
    this.engine = engine;
    this.trialMs = trialMs;
    this.workedMs = 0;
    this.generations = 0;
  }
}
