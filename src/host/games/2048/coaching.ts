import type { Emitter } from 'nanoevents';
import type { Advice, Style } from '../../../games/2048/coach/advice';
import type { Verdict } from '../../../games/2048/coach/teaching';
import { type Game, move } from '../../../games/2048/game';
import { Journal } from '../../../games/2048/journal';
import { type Board, type Direction, slide } from '../../../games/2048/slide';
import { message, Refusal } from '../../../games/messages';
import type { CoachView, Topic } from '../../../protocol/2048/panel';
import type { CoachWorker } from '../../../protocol/2048/worker';
import type { SessionContext } from '../../app/game';
import { ManagedWorker } from '../../base/worker';
import type { PauseReasons } from '../../waiting/pauseReasons';
import { BlunderGuard } from './blunderGuard';
import { Lessons } from './lessons';
import type { Match } from './match';
import { Playback } from './playback';
import { Practice } from './practice';
import { Replay } from './replay';
import { Review } from './review';
import type { Events2048 } from './session';

/** Above this many moves a second there is no time for a deep search. */
const FASTEST_DEEP_PACE = 100;
const PROGRESS_INTERVAL_MS = 150;
const PUZZLES_AT_A_TIME = 5;
const SIZE_WITH_LESSONS = 4;

/** Hints, warnings, replay, review and practice, none of which changes the game. It starts work that outlasts a turn. */
export class Coaching {
  readonly playback: Playback;
  readonly lessons: Lessons;
  /** The board shows one of these two in place of the game, if there is one. */
  replay: Replay | undefined;
  practice: Practice | undefined;
  private hint: { game: Game; advice?: Advice } | undefined;
  /** How many moves of an advice's better line the board shows. */
  private line: { advice: Advice; moves: number } | undefined;
  private quietReview: Review | undefined;
  private readonly guard: BlunderGuard;
  private readonly worker: ManagedWorker<CoachWorker>;

  constructor(
    private readonly context: SessionContext,
    pause: PauseReasons,
    private readonly events: Emitter<Events2048>,
  ) {
    const notice = message('The coach stopped unexpectedly ({0}). Your game is unchanged.');
    this.worker = new ManagedWorker(context, '2048', notice);
    this.playback = new Playback(context, pause);
    this.lessons = new Lessons(context.storage);
    this.guard = new BlunderGuard(context.clock, (game, played) => this.judge(game, played));
    pause.events.on('changed', (reason) => reason === 'hidden' && pause.isHidden && this.rest());
  }

  get isAwayFromGame(): boolean {
    return this.replay !== undefined || this.practice !== undefined;
  }

  get style(): Style {
    return this.context.setting('2048.coachStyle') === 'strongest' ? 'strongest' : 'corner';
  }

  get warns(): boolean {
    return this.context.setting('2048.warnBeforeBlunder') === true;
  }

  viewOf(game: Game): CoachView {
    const { hint, replay, practice, playback, style, warns } = this;
    const warning = this.guard.warningIn(game);
    const asked = hint?.game === game ? { advice: hint.advice } : undefined;
    const shown = warning ? { advice: warning, stopped: warning.played } : asked;
    return {
      hint: this.isAwayFromGame ? undefined : shown,
      replay: replay?.view,
      practice: practice?.view,
      lineMoves: this.lineMovesIn(game),
      isMoving: playback.isMoving,
      pace: playback.pace,
      style,
      warns,
    };
  }

  showHint(game: Game): void {
    const hint: Coaching['hint'] = { game };
    this.hint = hint;
    this.inBackground(
      this.worker.call('hint', game.board, this.style).then((advice) => {
        hint.advice = advice;
      }),
    );
  }

  hideHint(): void {
    this.hint = undefined;
    this.guard.forget();
  }

  /** Shows one more move of the better line, and after the last the position itself. */
  stepLine(game: Game): void {
    const advice = this.adviceShown(game);
    const moves = (this.lineMovesIn(game) + 1) % ((advice?.line?.length ?? 0) + 1);
    this.line = advice && { advice, moves };
  }

  /** Gives whether the board was showing the line. A key meant for that board must not move the real one. */
  leaveLine(game: Game): boolean {
    const wasShown = this.lineMovesIn(game) > 0;
    this.line = undefined;
    return wasShown;
  }

  /** Shows again what is shown, after a change of the settings. */
  restyle(match: Match): void {
    const review = this.replay?.review;
    if (review && review.style !== this.style) {
      this.review(match);
    } else if (this.hint?.game === match.game) {
      this.showHint(match.game);
    }
  }

  /** Gives whether the move is held back, with a warning. */
  async stopsBlunder(game: Game, direction: Direction): Promise<boolean> {
    return this.warns && move(game, direction) !== undefined && this.guard.stops(game, direction);
  }

  autoplayMove({ board }: Game): Promise<Direction | undefined> {
    const effort = this.playback.pace > FASTEST_DEEP_PACE ? 'quick' : 'deep';
    return this.worker.call('autoplay', board, this.style, effort);
  }

  openReplay(match: Match, position: number): Replay {
    if (match.isUnplayed) {
      throw new Refusal(message('This game has no moves to look back on yet.'));
    }
    this.playback.stop();
    match.clock.stop();
    this.practice = undefined;
    this.replay ??= new Replay(match.journal, position);
    this.events.emit('reviewed');
    this.events.emit('changed');
    return this.replay;
  }

  review(match: Match): void {
    const replay = this.openReplay(match, match.game.moves);
    if (replay.review?.style !== this.style) {
      replay.review?.cancel();
      replay.review = new Review(match.journal, this.style);
    }
    this.inBackground(this.reviewShown(match, replay, replay.review));
  }

  /** Reviews a finished game for the records and the puzzles alone, if it was all the player's own. */
  reviewQuietly(match: Match): void {
    if (!match.counts || match.isAssisted || match.game.size !== SIZE_WITH_LESSONS) {
      return;
    }
    // Undo and another move would change the game's own journal meanwhile.
    const review = new Review(new Journal(match.journal.chapters), 'corner');
    const noteLessons = this.lessonsFrom(match, review);
    this.quietReview?.cancel();
    this.quietReview = review;
    // Nobody asked for it, so nobody is told if it fails.
    review.run(this.worker).then(
      (isComplete) => isComplete && noteLessons(),
      () => undefined,
    );
  }

  practise(match: Match, topic: Topic): void {
    const puzzles = this.lessons.duePuzzles.slice(0, PUZZLES_AT_A_TIME);
    if (topic === 'mistakes' && puzzles.length === 0) {
      throw new Refusal(message('No mistake of yours is waiting. They come from reviewed games.'));
    }
    this.stop();
    match.clock.stop();
    const practice = (this.practice = new Practice(topic));
    if (topic === 'mistakes') {
      practice.positions = puzzles;
    } else {
      const finding = this.worker.call('drill', topic, this.context.clock.now());
      this.inBackground(finding.then((positions) => void (practice.positions = positions)));
    }
    this.events.emit('reviewed');
  }

  async answer(practice: Practice, direction: Direction): Promise<void> {
    const { board } = practice;
    if (!board || practice.isAnswered) {
      return;
    }
    if (!slide(board, direction).moved) {
      return this.events.emit('blocked', direction);
    }
    const marking = await this.worker.call('mark', board, direction);
    practice.noteMarking(marking);
    this.lessons.noteAnswer(board, marking.isRight);
    this.events.emit('changed');
  }

  nextPosition(practice: Practice): void {
    this.practice = practice.goOn() ? practice : undefined;
    this.events.emit('changed');
  }

  seek(position: number): void {
    this.playback.stop();
    this.replay?.seek(position);
  }

  playReplay(replay: Replay): void {
    replay.seek(replay.position === replay.journal.last ? 0 : replay.position);
    this.inBackground(this.playback.start(() => this.stepReplay(replay, 1)));
  }

  /** Left and right step through the moves, and up and down through the mistakes. */
  steerReplay(replay: Replay, direction: Direction): void {
    const way = direction === 'left' || direction === 'up' ? -1 : 1;
    this.playback.stop();
    if (direction === 'left' || direction === 'right') {
      this.stepReplay(replay, way);
    } else {
      replay.seekMistake(way);
      this.events.emit('changed');
    }
  }

  /** Ends whatever is under way or shown. */
  stop(): void {
    this.playback.stop();
    this.replay?.review?.cancel();
    this.replay = undefined;
    this.practice = undefined;
    this.hideHint();
  }

  /** Nobody is looking, so playing and a shown review stop, but a replay keeps its place. */
  rest(): void {
    this.playback.stop();
    this.replay?.review?.cancel();
    this.worker.release();
  }

  dispose(): void {
    this.quietReview?.cancel();
    this.rest();
  }

  /** Shows what the job has done once it ends, or why it failed. */
  inBackground(job: Promise<void>): void {
    const fail = (error: unknown): void => {
      this.hint = undefined;
      this.practice = this.practice?.board && this.practice;
      this.events.emit('failed', error);
    };
    void job.catch(fail).then(() => {
      this.events.emit('reviewed');
      this.events.emit('changed');
    });
  }

  private adviceShown(game: Game): Advice | undefined {
    const { practice, replay, hint } = this;
    if (this.isAwayFromGame) {
      return practice?.view.marking?.advice ?? replay?.review?.verdictAt(replay.position);
    }
    return this.guard.warningIn(game) ?? (hint?.game === game ? hint.advice : undefined);
  }

  private lineMovesIn(game: Game): number {
    return this.line && this.line.advice === this.adviceShown(game) ? this.line.moves : 0;
  }

  /** Gives whether there are more moves ahead. */
  private stepReplay(replay: Replay, way: -1 | 1): boolean {
    const { journal, position } = replay;
    replay.seek(position + way);
    this.events.emit(
      'changed',
      replay.position > position ? journal.moveFrom(position) : undefined,
    );
    return replay.position < journal.last;
  }

  /** A coach that has failed holds no move back. */
  private async judge({ board }: Game, played: Direction): Promise<Verdict | undefined> {
    try {
      return (await this.worker.call('judge', [{ board, played }], this.style))[0];
    } catch (error) {
      this.events.emit('failed', error);
      return undefined;
    }
  }

  private async reviewShown(match: Match, replay: Replay, review: Review): Promise<void> {
    const { clock } = this.context;
    const { position } = replay;
    let toldAt = -Infinity;
    const isComplete = await review.run(this.worker, () => {
      if (clock.elapsed() - toldAt > PROGRESS_INTERVAL_MS) {
        toldAt = clock.elapsed();
        this.events.emit('reviewed');
      }
    });
    if (isComplete) {
      this.lessonsFrom(match, review)();
      replay.seek(
        replay.position === position ? (review.mistakes[0] ?? position) : replay.position,
      );
    }
  }

  /** Gives the function that notes them once the review is complete, for the match as it stands now. */
  private lessonsFrom(match: Match, { journal, verdicts }: Review): () => void {
    const { facts, isAssisted, counts } = match;
    const boardAt = (place: number): Board => journal.gameAt(journal.first + place).board;
    return () => {
      if (counts && verdicts[0]?.measure === 'chance') {
        this.lessons.noteReview({
          id: facts.id,
          startedAt: facts.startedAt,
          isAssisted,
          verdicts,
          boardAt,
        });
      }
    };
  }
}
