// The games without VS Code, for benchmarks and scripts.
import { type Direction, slide } from './games/2048/slide';
import { choose, openChoices, outcomeOf, type Run, startRun } from './games/rogue/run';

export const game2048 = {
  slide(
    board: number[],
    direction: Direction,
  ): { board: number[]; gained: number; moved: boolean } {
    const { board: after, gained, moved } = slide(board, direction);
    return { board: after, gained, moved };
  },
};

export const rogue = {
  start: startRun,
  choices: openChoices,
  outcome: outcomeOf,
  play(run: Run, choice: string): Run {
    const next = choose(run, choice);
    if (!next) {
      const open = openChoices(run).join(', ') || 'none, as the run has ended';
      throw new Error(`"${choice}" is not an open choice. The open ones: ${open}.`);
    }
    return next;
  },
};
