import type { EngineName, Rule } from '../rules/rule';

const FIRST_TURN_MS = 10;
/** Under a rule that is looked up, the tiles too must learn before they show their pace. */
const FIRST_LOOKUP_TURN_MS = 80;
const TURN_GROWTH = 1.3;
const LONGEST_TURN_MS = 4000;
/** A change of engine copies every cell. A turn is long enough to make that cost small. */
const TURN_MS_PER_TILE = 0.06;
/** Long enough to know the tiles' pace, as a share of their shortest turn. */
const PROBE_SHARE = 0.3;

/** HashLife's trial, as a share of the tiles' turn before it. */
const TRIAL_SHARE = 0.15;
/** It gets this much when it is close behind, or when the tiles could never finish. */
const LONG_TRIAL_SHARE = 3;
const CLOSE_BEHIND = 0.3;
const HOPELESS_AFTER_TURNS = 3000;
/** Tiles that have multiplied by this in one turn have far more ahead than their pace says. */
const FAST_GROWTH = 1.3;
const HOPELESS_IF_GROWING = 100;
/** A trial is worth its time if the tiles have a turn's work ahead, and this many of the shortest. */
const WORTH_A_TRIAL_TURNS = 6;
/** Before the tiles have run: generations a millisecond for one tile. */
const GUESSED_TILE_RATE = 12_000;

/**
 * Chooses the engine from measured progress. The tiles keep a steady pace, but HashLife must learn
 * a pattern before it is fast. So after each turn of the tiles HashLife gets a trial, and it goes
 * on for as long as it is ahead. Turns grow, and the trials that fail cost a bounded share.
 * Rates are in generations a millisecond.
 */
export class EngineSelector {
  engine: EngineName = 'tiles';
  private readonly firstTurnMs: number;
  private turnMs: number;
  private trial = { shortMs: 0, longMs: 0 };
  private workedMs = 0;
  private generations = 0;
  private tilesAtStart = 0;
  private tileRate = 0;
  private hashLifeRate = 0;

  constructor({ method }: Rule) {
    this.firstTurnMs = method.kind === 'lookup' ? FIRST_LOOKUP_TURN_MS : FIRST_TURN_MS;
    this.turnMs = this.firstTurnMs;
  }

  /** For a pattern that is large and repetitive, or too large for the tiles. */
  startWithHashLife(tiles: number): void {
    this.tileRate = GUESSED_TILE_RATE / tiles;
    this.startTrial(turnFor(tiles, this.turnMs), LONG_TRIAL_SHARE);
  }

  afterTiles(workedMs: number, generations: number, remaining: number, tiles: number): void {
    if (this.generations === 0) {
      this.tilesAtStart = tiles;
    }
    this.workedMs += workedMs;
    this.generations += generations;
    this.tileRate = this.generations / this.workedMs;
    const turnMs = turnFor(this.tilesAtStart, this.turnMs);
    const shortestTurnMs = turnFor(this.tilesAtStart, this.firstTurnMs);
    const aheadMs = remaining / this.tileRate;
    const isWorthTrial = aheadMs > Math.max(turnMs, WORTH_A_TRIAL_TURNS * shortestTurnMs);
    const isGrowing = tiles > FAST_GROWTH * this.tilesAtStart;
    const isHopeless = aheadMs > turnMs * (isGrowing ? HOPELESS_IF_GROWING : HOPELESS_AFTER_TURNS);

    // The pace that won the tiles their turn may be out of date: patterns grow.
    const isProbed = this.generations > 0 && this.workedMs >= PROBE_SHARE * shortestTurnMs;
    if (isProbed && this.tileRate < this.hashLifeRate) {
      this.startTrial(turnMs, LONG_TRIAL_SHARE);
    } else if (this.workedMs >= turnMs && isWorthTrial) {
      this.startTrial(turnMs, isHopeless ? LONG_TRIAL_SHARE : TRIAL_SHARE);
    } else if (this.workedMs >= turnMs) {
      this.change('tiles');
    }
  }

  /** Until it has finished a step, its rate is only the best that it could have. */
  afterHashLife(workedMs: number, rate: number, hasStepped: boolean): void {
    this.workedMs += workedMs;
    const isClose = hasStepped && rate > CLOSE_BEHIND * this.tileRate;
    if (rate < this.tileRate && this.workedMs > this.trial[isClose ? 'longMs' : 'shortMs']) {
      this.hashLifeRate = rate;
      this.change('tiles');
    }
  }

  private startTrial(turnMs: number, share: number): void {
    this.trial = { shortMs: share * turnMs, longMs: LONG_TRIAL_SHARE * turnMs };
    this.turnMs = Math.min(LONGEST_TURN_MS, TURN_GROWTH * turnMs);
    this.change('hashLife');
  }

  private change(engine: EngineName): void {
    this.engine = engine;
    this.workedMs = 0;
    this.generations = 0;
  }
}

function turnFor(tiles: number, shortestMs: number): number {
  return Math.max(shortestMs, Math.min(LONGEST_TURN_MS, tiles * TURN_MS_PER_TILE));
}
