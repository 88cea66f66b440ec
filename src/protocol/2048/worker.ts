import type { Assessment, Effort } from '../../games/2048/coach/coach';
import type { Board, Direction } from '../../games/2048/slide';

/** The coach is sent boards and nothing else, so it cannot know the next tile. */
export interface CoachWorker {
  bestMove(board: Board, effort: Effort): Direction | undefined;
  assess(boards: Board[], effort: Effort): Assessment[];
}
