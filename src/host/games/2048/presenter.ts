import { type Game, hasWon, type Move, phaseOf, startingAt } from '../../../games/2048/game';
import { SIZES } from '../../../games/2048/setup';
import type { DialogName, SizeRecords, ToPanel, View } from '../../../protocol/2048/panel';
import type { SessionContext } from '../../app/game';
import type { Records } from '../../saves/records/records';
import { SUBSTANTIAL } from '../../saves/store/saveKind';
import type { PageChannel } from '../../surface/page';
import type { Coaching } from './coaching';
import { type Match, tableOf } from './match';
import { hasContent, SAVE_KIND } from './save';
import type { Session2048 } from './session';
import { resultText } from './wording';

const GAMES_CHARTED = 30;
/** Moves that come faster by themselves, or while work runs, are drawn without motion, and not every one. */
const FASTEST_ANIMATED_PACE = 8;
/** A page that never falls idle lags, and in a browser keeps other webviews from loading. */
const FRAME_MS_FOR_EACH_CELL = 2;
/** While the user's work runs, such moves are drawn no more often than this. */
const FRAME_MS_DURING_WORK = 230;

/** Tells the page what to draw whenever the session changes. */
export class Presenter2048 {
  private drawnAt = -Infinity;

  constructor(
    private readonly context: SessionContext,
    private readonly session: Session2048,
    private readonly page: PageChannel<ToPanel>,
  ) {
    session.events.on('changed', (move) => this.showBoard(move));
    session.events.on('reviewed', () => this.showReview());
    session.events.on('blocked', (direction) => page.post({ type: 'blocked', direction }));
  }

  showAll(): void {
    this.showBoard();
    this.showReview();
  }

  dialog(name: DialogName): ToPanel {
    const { match, records, coaching } = this.session;
    // The game in progress belongs in the records that are shown.
    match?.reportTo(records);
    return {
      type: 'dialog',
      name,
      records: recordsBySize(records),
      progress: coaching.lessons.progress,
    };
  }

  private showReview(): void {
    this.page.post({ type: 'review', review: this.session.coaching.replay?.review?.view });
  }

  private showBoard(move?: Move): void {
    const { clock, courtesy } = this.context;
    const { match, coaching } = this.session;
    if (!match) {
      return;
    }
    const { isMoving, pace } = coaching.playback;
    const isRacing = move && isMoving && (pace > FASTEST_ANIMATED_PACE || courtesy.isMakingRoom);
    const frameMs = courtesy.isMakingRoom
      ? FRAME_MS_DURING_WORK
      : match.game.board.length * FRAME_MS_FOR_EACH_CELL;
    if (!isRacing || clock.elapsed() - this.drawnAt >= frameMs) {
      this.drawnAt = clock.elapsed();
      this.page.postEarly({ type: 'view', view: this.viewOf(match, isRacing ? undefined : move) });
    }
  }

  private viewOf(match: Match, move: Move | undefined): View {
    const { session } = this;
    const { clock, facts } = match;
    const game = shownGame(match, session.coaching);
    const saved = session.capture()!.state;
    const best = session.records.tally(match.table, match.isAssisted && match.counts).score;
    const { size, target } = session.setups.after(match).setup;
    const hasResult = facts.origin.kind === 'daily' && phaseOf(game) !== 'playing';
    return {
      size: game.size,
      target: game.target,
      board: game.board,
      newest: game.newest,
      paths: move?.paths ?? [],
      position: `${facts.id}/${game.moves}/${game.board.join()}`,
      score: game.score,
      gained: move?.gained ?? 0,
      best: match.counts ? Math.max(match.game.score, best) : best,
      moves: game.moves,
      phase: phaseOf(game),
      hasJustWon: hasWon(game) && !game.goingOn,
      shareText: hasResult ? resultText(this.context, match) : undefined,
      hasContent: hasContent(saved),
      isSubstantial: SAVE_KIND.isWork(saved) && SAVE_KIND.worthOf(saved) >= SUBSTANTIAL,
      clock: { elapsedMs: clock.elapsedMs, runsForMs: clock.runsForMs },
      nextSetup: { size, target },
      origin: facts.origin,
      isAssisted: match.isAssisted && match.counts,
      canUndo: session.canUndo,
      canRedo: match.canRedo,
      coach: session.coaching.viewOf(match.game),
    };
  }
}

function shownGame({ game, journal }: Match, { replay, practice }: Coaching): Game {
  if (practice) {
    return startingAt(practice.board ?? Array<number>(16).fill(0), game.target, game.seed);
  }
  return replay ? journal.gameAt(replay.position) : game;
}

function recordsBySize(records: Records): SizeRecords[] {
  return SIZES.map((size) => {
    const side = (isAssisted: boolean): SizeRecords['own'] => {
      const {
        games,
        wins,
        score,
        peak,
        winMs,
        winMsByGoal = {},
      } = records.tally(tableOf(size), isAssisted);
      const recent = records
        .recent(tableOf(size), isAssisted)
        .slice(-GAMES_CHARTED)
        .map((result) => ({ score: result.score, peak: result.peak }));
      return { games, wins, score, peak, winMs, winMsByTarget: winMsByGoal, recent };
    };
    return { size, own: side(false), assisted: side(true) };
  });
}
