import type { Style } from '../../../games/2048/coach/advice';
import type { Verdict } from '../../../games/2048/coach/teaching';
import type { Journal } from '../../../games/2048/journal';
import { accuracyOf, lossIn, worstMistakes } from '../../../games/2048/review';
import type { ReviewView } from '../../../protocol/2048/panel';
import type { CoachWorker } from '../../../protocol/2048/worker';
import type { ManagedWorker } from '../../base/worker';

/** A hint that is asked for meanwhile waits for no more than these. */
const BOARDS_A_CALL = 16;
const PLOTTED_POINTS = 300;

/** The coach's verdicts on the moves of a game, in one style. */
export class Review {
  readonly verdicts: Verdict[] = [];
  /** What the chart shows for the position of each verdict. */
  private readonly outlooks: number[] = [];
  private working: object | undefined;

  constructor(
    readonly journal: Journal,
    readonly style: Style,
  ) {}

  /** The positions before the worst mistakes, the costliest first. */
  get mistakes(): number[] {
    return worstMistakes(this.verdicts).map((at) => this.journal.first + at);
  }

  get view(): ReviewView {
    const { verdicts, journal } = this;
    const measure = verdicts[0]?.measure ?? 'chance';
    const mistakes = worstMistakes(verdicts).sort((first, second) => first - second);
    const newGoals = [...verdicts.keys()].filter(
      (at) => verdicts[at]!.goal !== verdicts[at - 1]?.goal,
    );
    const stride = Math.ceil((journal.last - journal.first) / PLOTTED_POINTS);
    const landmarks = new Set([
      verdicts.length - 1,
      ...mistakes.flatMap((at) => [at, at + 1]),
      ...newGoals.flatMap((at) => [at - 1, at]),
    ]);
    const plotted = [...verdicts.keys()].filter(
      (at) => (at % stride === 0 || landmarks.has(at)) && verdicts[at]!.measure === measure,
    );
    return {
      isWorking: this.working !== undefined,
      reviewed: verdicts.length,
      measure,
      accuracy: accuracyOf(verdicts),
      outlook: plotted.map((at) => ({
        position: journal.first + at,
        value: this.outlooks[at]!,
        goal: verdicts[at]!.goal,
      })),
      mistakes: mistakes.map((at) => ({
        position: journal.first + at,
        loss: lossIn(verdicts[at]!),
      })),
    };
  }

  verdictAt(position: number): Verdict | undefined {
    return this.verdicts[position - this.journal.first];
  }

  /** Goes on from where it was cancelled. Gives whether it reached the end. */
  async run(coach: ManagedWorker<CoachWorker>, onProgress?: () => void): Promise<boolean> {
    const { journal, verdicts } = this;
    const run = {};
    this.working = run;
    try {
      for (let next = journal.first + verdicts.length; next < journal.last; next += BOARDS_A_CALL) {
        onProgress?.();
        const count = Math.min(BOARDS_A_CALL, journal.last - next);
        const games = Array.from({ length: count }, (_, at) => journal.gameAt(next + at));
        const moves = games.map(({ board, moves: position }) => ({
          board,
          played: journal.moveAt(position)!,
        }));
        const answers = await coach.call('judge', moves, this.style);
        if (this.working !== run) {
          return false;
        }
        verdicts.push(...answers);
        // With the score so far, an outlook in points falls only by mischance.
        this.outlooks.push(
          ...answers.map(
            ({ outlook, measure }, at) => outlook + (measure === 'points' ? games[at]!.score : 0),
          ),
        );
      }
      return true;
    } finally {
      this.working = this.working === run ? undefined : this.working;
    }
  }

  cancel(): void {
    this.working = undefined;
  }
}
