import { str as checksumOf } from 'crc-32';
import * as v from 'valibot';
import { type Habit, HABITS } from '../../../games/2048/coach/reasons';
import type { Verdict } from '../../../games/2048/coach/teaching';
import { accuracyOf, habitsOf, worstMistakes } from '../../../games/2048/review';
import type { Board } from '../../../games/2048/slide';
import { Cells, type Progress } from '../../../protocol/2048/panel';
import { Count } from '../../../protocol/common';
import { MergedBook } from '../../saves/records/mergedBook';
import type { Storage } from '../../saves/store/storage';

const GAMES_KEPT = 50;
const PUZZLES_KEPT = 60;
const PUZZLES_A_GAME = 3;
const HABITS_SHOWN = 3;
/** A shorter game says little about its player. */
const FEWEST_MOVES = 20;
const DAY_MS = 86_400_000;
/** How long a puzzle rests, by how often in a row it was solved. After the last it is learnt. */
const RESTS_MS = [0, DAY_MS, 4 * DAY_MS];

/** Of two entries with one id, the one that changed later counts. */
const ENTRY = { id: v.string(), changedAt: v.number() };

const ReviewedGame = v.object({
  ...ENTRY,
  startedAt: v.number(),
  isAssisted: v.boolean(),
  accuracy: v.number(),
  /** By habit: how many moves, and the chance that they lost, in points. */
  habits: v.record(v.string(), v.tuple([Count, Count])),
});
const Puzzle = v.object({ ...ENTRY, board: Cells, solvedInARow: Count });
const LessonBook = v.object({ games: v.array(ReviewedGame), puzzles: v.array(Puzzle) });
type LessonBook = v.InferOutput<typeof LessonBook>;

export interface Reviewed {
  id: string;
  startedAt: number;
  isAssisted: boolean;
  verdicts: readonly Verdict[];
  /** The position that a verdict is about. */
  boardAt: (place: number) => Board;
}

/** What reviews have found in the player's own games: accuracy, habits, and mistakes to try again. */
export class Lessons extends MergedBook<LessonBook> {
  constructor(storage: Storage) {
    super(
      storage,
      { game: 'lessons', version: 1, schema: LessonBook },
      { games: [], puzzles: [] },
      merged,
    );
  }

  /** Those that have waited longest come first. */
  get duePuzzles(): Board[] {
    const now = this.storage.clock.now();
    return this.book.puzzles
      .filter(
        ({ solvedInARow, changedAt }) =>
          solvedInARow === 0 || now - changedAt >= (RESTS_MS[solvedInARow] ?? Infinity),
      )
      .map(({ board }) => board);
  }

  get progress(): Progress {
    const games = [...this.book.games].sort((first, second) => first.startedAt - second.startedAt);
    const costOf = (habit: Habit): Progress['habits'][number] => ({
      habit,
      count: games.reduce((sum, { habits }) => sum + (habits[habit]?.[0] ?? 0), 0),
      pointsAGame:
        games.reduce((sum, { habits }) => sum + (habits[habit]?.[1] ?? 0), 0) / games.length,
    });
    return {
      games: games.map(({ accuracy, isAssisted }) => ({ accuracy, isAssisted })),
      habits: HABITS.map(costOf)
        .filter(({ count }) => count > 0)
        .sort((first, second) => second.pointsAGame - first.pointsAGame)
        .slice(0, HABITS_SHOWN),
      duePuzzles: this.duePuzzles.length,
    };
  }

  /** A second review of a game replaces the first, and leaves its puzzles as they stand. */
  noteReview({ id, startedAt, isAssisted, verdicts, boardAt }: Reviewed): void {
    if (verdicts.length < FEWEST_MOVES) {
      return;
    }
    const changedAt = this.storage.clock.now();
    const habits = Object.fromEntries(
      Object.entries(habitsOf(verdicts)).map(
        ([habit, { count, loss }]): [string, [number, number]] => [
          habit,
          [count, Math.round(100 * loss)],
        ],
      ),
    );
    const accuracy = Number(accuracyOf(verdicts).toFixed(3));
    const puzzles = worstMistakes(verdicts)
      .slice(0, PUZZLES_A_GAME)
      .map(boardAt)
      .filter((board) => !this.puzzleOf(board))
      .map((board) => ({ id: idOf(board), changedAt, board, solvedInARow: 0 }));
    this.add({ games: [{ id, changedAt, startedAt, isAssisted, accuracy, habits }], puzzles });
  }

  noteAnswer(board: Board, isRight: boolean): void {
    const puzzle = this.puzzleOf(board);
    if (puzzle) {
      const changedAt = Math.max(this.storage.clock.now(), puzzle.changedAt + 1);
      const solvedInARow = isRight ? puzzle.solvedInARow + 1 : 0;
      this.add({ games: [], puzzles: [{ ...puzzle, changedAt, solvedInARow }] });
    }
  }

  private puzzleOf(board: Board): LessonBook['puzzles'][number] | undefined {
    return this.book.puzzles.find(({ id }) => id === idOf(board));
  }
}

function idOf(board: Board): string {
  return String(checksumOf(board.join()));
}

function merged(first: LessonBook, second: LessonBook): LessonBook {
  return {
    games: latest([...first.games, ...second.games], GAMES_KEPT),
    puzzles: latest([...first.puzzles, ...second.puzzles], PUZZLES_KEPT),
  };
}

/** Oldest first. Ties go by the entries' text, so that all windows agree. */
function latest<Entry extends { id: string; changedAt: number }>(
  entries: Entry[],
  most: number,
): Entry[] {
  const inOrder = entries.sort(
    (first, second) =>
      first.changedAt - second.changedAt ||
      (JSON.stringify(first) < JSON.stringify(second) ? -1 : 1),
  );
  const lastById = new Map(inOrder.map((entry) => [entry.id, entry]));
  return inOrder
    .filter((entry, at) => inOrder.indexOf(lastById.get(entry.id)!) === at)
    .slice(-most);
}
