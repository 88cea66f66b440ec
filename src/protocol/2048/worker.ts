import type { Advice, Effort, Style } from '../../games/2048/coach/advice';
import type { Drill } from '../../games/2048/coach/drills';
import type { Marking, Verdict } from '../../games/2048/coach/teaching';
import type { Board, Direction } from '../../games/2048/slide';

/** The coach is sent boards and moves, and never the generator, so it cannot know the next tile. */
export interface CoachWorker {
  autoplay(board: Board, style: Style, effort: Effort): Direction | undefined;
  hint(board: Board, style: Style): Advice;
  judge(moves: { board: Board; played: Direction }[], style: Style): Verdict[];
  mark(board: Board, played: Direction): Marking;
  drill(drill: Drill, seed: number): Board[];
}
