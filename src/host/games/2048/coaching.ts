import { type Disposable } from 'vscode';
import { type Game, type Move, phaseOf } from '../../../games/2048/game';
import { adviceOf } from '../../../games/2048/review';
import type { Direction } from '../../../games/2048/slide';
import type { Advice, CoachView, ToPanel } from '../../../protocol/2048/panel';
import { messageOf, showError } from '../../ui/notifications';
import { t } from '../../ui/l10n';
import type { CoachClient } from './coachClient';
import type { Match } from './match';
import { Replay } from './replay';
import { Ticker } from './ticker';

/** Above this many moves a second there is no time for a deep search. */
const FASTEST_DEEP_PACE = 100;
const PROGRESS_INTERVAL_MS = 150;

/** What coaching needs of the table. */
interface Seat {
  perform(step: () => void | Promise<void>): Promise<void>;
  play(direction: Direction): void;
  render(move?: Move): void;
  post(message: ToPanel): void;
  isWorkRunning(): boolean;
  noteHelp(): void;
  /** The match changed, other than by a move. */
  noteAction(): void;
}

/** Hints, autoplay, replay and review. Its methods are called in turn, and start work that is not. */
export class Coaching implements Disposable {
  readonly ticker = new Ticker(() => this.table.isWorkRunning());
  replay: Replay | undefined;
  /** The ticker was running when something other than the user stopped it. */
  private isSuspended = false;
  private hint: { game: Game; advice?: Advice } | undefined;

  constructor(
    private readonly table: Seat,
    private readonly coach: CoachClient,
  ) {}

  viewOf(game: Game): CoachView {
    const { hint, replay, ticker } = this;
    return {
      hint: hint?.game === game && !replay ? { advice: hint.advice } : undefined,
      replay: replay?.view,
      isTicking: ticker.isRunning,
      pace: ticker.pace,
    };
  }

  toggleHint(match: Match): void {
    if (this.replay) {
      return;
    }
    const isShown = this.hint?.game === match.game;
    this.stop();
    match.goOn();
    if (!isShown && phaseOf(match.game) === 'playing') {
      this.table.noteHelp();
      this.inBackground(this.findHint(match.game));
    }
    this.table.noteAction();
  }

  /** Autoplay, or in a replay the playing back of the moves. */
  toggleTicking(match: Match): void {
    this.hint = undefined;
    this.isSuspended = false;
    if (this.ticker.isRunning) {
      this.ticker.stop();
    } else {
      this.startTicking(match);
    }
    this.table.noteAction();
  }

  suspend(): void {
    this.isSuspended ||= this.ticker.isRunning;
    this.ticker.stop();
  }

  endSuspension(match: Match, resumes: boolean): void {
    if (this.isSuspended && resumes) {
      this.startTicking(match);
      this.table.render();
    }
    this.isSuspended = false;
  }

  openReplay(match: Match, position: number): Replay {
    if (match.isUnplayed) {
      throw new Error(t('This game has no moves to look back on yet.'));
    }
    this.ticker.stop();
    match.clock.stop();
    this.replay ??= new Replay(match.journal, position);
    this.postReview();
    this.table.render();
    return this.replay;
  }

  review(match: Match): void {
    this.inBackground(this.reviewAll(this.openReplay(match, match.game.moves)));
  }

  /** Left and right step through the moves, and up and down through the mistakes. */
  steerReplay(replay: Replay, direction: Direction): void {
    const way = direction === 'left' || direction === 'up' ? -1 : 1;
    this.ticker.stop();
    if (direction === 'left' || direction === 'right') {
      this.stepReplay(replay, way);
    } else {
      replay.seekMistake(way);
      this.table.render();
    }
  }

  postReview(): void {
    this.table.post({ type: 'review', review: this.replay?.reviewView });
  }

  /** Ends whatever is under way or shown. */
  stop(): void {
    this.isSuspended = false;
    this.ticker.stop();
    this.replay?.cancelReview();
    this.replay = undefined;
    this.hint = undefined;
  }

  /** Nobody is looking, so nothing goes on, but a replay keeps its place. */
  rest(): void {
    this.isSuspended = false;
    this.ticker.stop();
    this.replay?.cancelReview();
    this.coach.release();
  }

  dispose(): void {
    this.rest();
  }

  private startTicking(match: Match): void {
    const { ticker, replay } = this;
    if (replay) {
      replay.seek(replay.position === replay.journal.last ? 0 : replay.position);
      this.inBackground(ticker.run(() => Promise.resolve(this.stepReplay(replay, 1))));
    } else if (phaseOf(match.game) !== 'over') {
      this.table.noteHelp();
      this.inBackground(ticker.run((isWanted) => this.playBestMove(match, isWanted)));
    }
  }

  private async findHint(game: Game): Promise<void> {
    const hint: Coaching['hint'] = { game };
    this.hint = hint;
    const [assessment] = await this.coach.ask('assess', [game.board], 'deep');
    hint.advice = adviceOf(assessment!);
  }

  private async playBestMove(match: Match, isWanted: () => boolean): Promise<boolean> {
    const effort = this.ticker.pace > FASTEST_DEEP_PACE ? 'quick' : 'deep';
    const direction = await this.coach.ask('bestMove', match.game.board, effort);
    await this.table.perform(() => {
      if (direction && isWanted()) {
        match.goOn();
        this.table.play(direction);
      }
    });
    return phaseOf(match.game) !== 'over';
  }

  /** Gives whether there are more moves ahead. */
  private stepReplay(replay: Replay, way: -1 | 1): boolean {
    const { journal, position } = replay;
    replay.seek(position + way);
    this.table.render(replay.position > position ? journal.moveFrom(position) : undefined);
    return replay.position < journal.last;
  }

  private async reviewAll(replay: Replay): Promise<void> {
    const { position } = replay;
    let postedAt = 0;
    const isComplete = await replay.review(this.coach, () => {
      if (performance.now() - postedAt > PROGRESS_INTERVAL_MS) {
        postedAt = performance.now();
        this.postReview();
      }
    });
    if (isComplete && replay.position === position) {
      replay.seekWorstMistake();
    }
  }

  private inBackground(job: Promise<void>): void {
    const fail = (error: unknown): void => {
      this.hint = undefined;
      showError(
        t('The coach stopped unexpectedly ({0}). Your game is unchanged.', messageOf(error)),
      );
    };
    void job.catch(fail).then(() => {
      this.postReview();
      this.table.render();
    });
  }
}
