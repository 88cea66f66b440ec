import type { Advice } from '../../../src/games/2048/coach/advice';
import { type Direction, slide } from '../../../src/games/2048/slide';
import type { View } from '../../../src/protocol/2048/panel';

/** What the coach has to say of the board that is shown, whether as a hint, in a review or in practice. */
export interface Shown {
  advice?: Advice;
  played?: Direction;
  isPoor: boolean;
  lineMoves: number;
}

export function shownIn({ coach: { hint, replay, practice, lineMoves } }: View): Shown {
  if (practice) {
    const { advice, played, isRight = true } = practice.marking ?? {};
    return { advice, played, isPoor: !isRight, lineMoves };
  }
  const { advice, played } = replay ?? { advice: hint?.advice, played: hint?.stopped };
  return {
    advice,
    played,
    isPoor: played !== undefined && advice?.reason !== undefined,
    lineMoves,
  };
}

/** The view as it would be after some moves of the better line, from 1. */
export function alongLine(view: View, { line = [] }: Advice, moves: number): View {
  const { direction, board } = line[moves - 1]!;
  const slid = slide(line[moves - 2]?.board ?? view.board, direction);
  const newest = [...board.keys()].filter((cell) => board[cell] !== slid.board[cell]);
  return { ...view, board, newest, paths: slid.paths, position: `${view.position}/${moves}` };
}
