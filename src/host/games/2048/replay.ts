import type { Journal } from '../../../games/2048/journal';
import {
  adviceOf,
  lossOf,
  outlookOf,
  type Verdict,
  worstMistakes,
} from '../../../games/2048/review';
import type { ReplayView, ReviewView } from '../../../protocol/2048/panel';
import type { CoachWorker } from '../../../protocol/2048/worker';
import type { ManagedWorker } from '../../base/worker';

const BOARDS_A_CALL = 32;
const PLOTTED_POINTS = 300;

/** A look back through a game, which changes nothing in it, and the coach's review of its moves. */
export class Replay {
  private readonly verdicts: Verdict[] = [];
  private reviewing: object | undefined;
  private hasReview = false;

  constructor(
    readonly journal: Journal,
    public position: number,
  ) {}

  get view(): ReplayView {
    const { position, journal } = this;
    const verdict = this.verdicts[position - journal.first];
    return {
      position,
      first: journal.first,
      last: journal.last,
      played: journal.moveAt(position),
      advice: verdict && adviceOf(verdict),
    };
  }

  get reviewView(): ReviewView | undefined {
    const { verdicts, journal } = this;
    const isInPoints = verdicts[0]?.isInPoints ?? false;
    const mistakes = worstMistakes(verdicts).sort((first, second) => first - second);
    const stride = Math.ceil((journal.last - journal.first) / PLOTTED_POINTS);
    const isPlotted = (at: number): boolean =>
      at % stride === 0 ||
      at === verdicts.length - 1 ||
      mistakes.includes(at) ||
      mistakes.includes(at + 1);
    const plotted = [...verdicts.keys()].filter(
      (at) => isPlotted(at) && verdicts[at]!.isInPoints === isInPoints,
    );
    const view = {
      isWorking: this.reviewing !== undefined,
      reviewed: verdicts.length,
      outlook: plotted.map((at) => ({
        position: journal.first + at,
        value: outlookOf(verdicts[at]!),
      })),
      mistakes: mistakes.map((at) => ({
        position: journal.first + at,
        loss: lossOf(verdicts[at]!),
      })),
    };
    return this.hasReview ? view : undefined;
  }

  seek(position: number): void {
    this.position = Math.max(this.journal.first, Math.min(this.journal.last, position));
  }

  seekMistake(way: -1 | 1): void {
    const positions = this.reviewView?.mistakes.map(({ position }) => position) ?? [];
    const ahead = positions.filter((position) => way * (position - this.position) > 0);
    this.seek(ahead.at(way > 0 ? 0 : -1) ?? this.position);
  }

  seekWorstMistake(): void {
    const [worst] = worstMistakes(this.verdicts);
    this.seek(worst === undefined ? this.position : this.journal.first + worst);
  }

  /** Goes on from where it was cancelled. Gives whether it reached the end. */
  async review(coach: ManagedWorker<CoachWorker>, onProgress: () => void): Promise<boolean> {
    const { journal, verdicts } = this;
    const review = {};
    this.reviewing = review;
    this.hasReview = true;
    try {
      for (let next = journal.first + verdicts.length; next < journal.last; next += BOARDS_A_CALL) {
        onProgress();
        const count = Math.min(BOARDS_A_CALL, journal.last - next);
        const games = Array.from({ length: count }, (_, at) => journal.gameAt(next + at));
        const assessments = await coach.call(
          'assess',
          games.map(({ board }) => board),
          'quick',
        );
        if (this.reviewing !== review) {
          return false;
        }
        for (const [at, { moves, score }] of games.entries()) {
          verdicts.push({ ...assessments[at]!, played: journal.moveAt(moves)!, score });
        }
      }
      return true;
    } finally {
      this.reviewing = this.reviewing === review ? undefined : this.reviewing;
    }
  }

  cancelReview(): void {
    this.reviewing = undefined;
  }
}
