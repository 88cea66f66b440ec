import type { Emitter } from 'nanoevents';
import type { Game } from '../../../games/2048/game';
import { adviceOf } from '../../../games/2048/review';
import type { Direction } from '../../../games/2048/slide';
import { message, Refusal } from '../../../games/messages';
import type { Advice, CoachView } from '../../../protocol/2048/panel';
import type { CoachWorker } from '../../../protocol/2048/worker';
import type { SessionContext } from '../../app/game';
import { ManagedWorker } from '../../base/worker';
import type { PauseReasons } from '../../waiting/pauseReasons';
import type { Match } from './match';
import { Playback } from './playback';
import { Replay } from './replay';
import type { Events2048 } from './session';

/** Above this many moves a second there is no time for a deep search. */
const FASTEST_DEEP_PACE = 100;
const PROGRESS_INTERVAL_MS = 150;

/** Hints, replay and review, none of which changes the game. It starts work that outlasts a turn. */
export class Coaching {
  readonly playback: Playback;
  replay: Replay | undefined;
  private hint: { game: Game; advice?: Advice } | undefined;
  private readonly worker: ManagedWorker<CoachWorker>;

  constructor(
    private readonly context: SessionContext,
    pause: PauseReasons,
    private readonly events: Emitter<Events2048>,
  ) {
    const notice = message('The coach stopped unexpectedly ({0}). Your game is unchanged.');
    this.worker = new ManagedWorker(context, '2048', notice);
    this.playback = new Playback(context, pause);
    pause.events.on('changed', (reason) => reason === 'hidden' && pause.isHidden && this.rest());
  }

  viewOf(game: Game): CoachView {
    const { hint, replay, playback } = this;
    return {
      hint: hint?.game === game && !replay ? { advice: hint.advice } : undefined,
      replay: replay?.view,
      isMoving: playback.isMoving,
      pace: playback.pace,
    };
  }

  showHint(game: Game): void {
    const hint: Coaching['hint'] = { game };
    this.hint = hint;
    this.inBackground(
      this.worker.call('assess', [game.board], 'deep').then(([assessment]) => {
        hint.advice = adviceOf(assessment!);
      }),
    );
  }

  hideHint(): void {
    this.hint = undefined;
  }

  bestMove({ board }: Game): Promise<Direction | undefined> {
    const effort = this.playback.pace > FASTEST_DEEP_PACE ? 'quick' : 'deep';
    return this.worker.call('bestMove', board, effort);
  }

  openReplay(match: Match, position: number): Replay {
    if (match.isUnplayed) {
      throw new Refusal(message('This game has no moves to look back on yet.'));
    }
    this.playback.stop();
    match.clock.stop();
    this.replay ??= new Replay(match.journal, position);
    this.events.emit('reviewed');
    this.events.emit('changed');
    return this.replay;
  }

  review(match: Match): void {
    this.inBackground(this.reviewAll(this.openReplay(match, match.game.moves)));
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
    this.replay?.cancelReview();
    this.replay = undefined;
    this.hint = undefined;
  }

  /** Nobody is looking, so nothing goes on, but a replay keeps its place. */
  rest(): void {
    this.playback.stop();
    this.replay?.cancelReview();
    this.worker.release();
  }

  /** Shows what the job has done once it ends, or why it failed. */
  inBackground(job: Promise<void>): void {
    const fail = (error: unknown): void => {
      this.hint = undefined;
      this.events.emit('failed', error);
    };
    void job.catch(fail).then(() => {
      this.events.emit('reviewed');
      this.events.emit('changed');
    });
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

  private async reviewAll(replay: Replay): Promise<void> {
    const { clock } = this.context;
    const { position } = replay;
    let toldAt = -Infinity;
    const isComplete = await replay.review(this.worker, () => {
      if (clock.elapsed() - toldAt > PROGRESS_INTERVAL_MS) {
        toldAt = clock.elapsed();
        this.events.emit('reviewed');
      }
    });
    if (isComplete && replay.position === position) {
      replay.seekWorstMistake();
    }
  }
}
