// The order that people keep: the largest tile in a corner, and the next ones beside it along an edge.
import { type Board, type Direction, sizeOf, slide } from '../slide';

/** Smaller tiles may lie anywhere. */
export const SMALLEST_IN_CHAIN = 32;

/** The cells of the chain, from the corner. It is empty if the largest tile is in no corner. */
export function chainOf(board: Board): number[] {
  const largest = Math.max(...board);
  const weightOf = (cells: number[]): number => cells.reduce((sum, cell) => sum + board[cell]!, 0);
  return edgesOf(sizeOf(board))
    .filter(([corner]) => board[corner!] === largest)
    .map((edge) => descendingPart(board, edge))
    .reduce((best, chain) => (weightOf(chain) > weightOf(best) ? chain : best), []);
}

/** The whole edge that the chain lies along, once it is long enough to tell. */
export function homeEdgeOf(board: Board): number[] | undefined {
  const [corner, next] = chainOf(board);
  return edgesOf(sizeOf(board)).find((edge) => edge[0] === corner && edge[1] === next);
}

/** The first place in the chain whose tile the move pulls away: 0 is the corner. */
export function placePulled(board: Board, direction: Direction): number | undefined {
  const chain = chainOf(board);
  const { paths } = slide(board, direction);
  // A tile that slides towards the corner is merging, or following a merge.
  const place = chain.findIndex((cell, at) =>
    paths.some(({ from, to }) => from === cell && !chain.slice(0, at + 1).includes(to)),
  );
  return place < 0 ? undefined : place;
}

/** Each edge twice: once from either of its corners. */
function edgesOf(size: number): number[][] {
  const last = size * size - 1;
  const line = (start: number, step: number): number[] =>
    Array.from({ length: size }, (_, at) => start + at * step);
  return [line(0, 1), line(0, size), line(last, -1), line(last, -size)].flatMap((edge) => [
    edge,
    [...edge].reverse(),
  ]);
}

function descendingPart(board: Board, edge: number[]): number[] {
  const end = edge.findIndex(
    (cell, at) =>
      board[cell]! < SMALLEST_IN_CHAIN || (at > 0 && board[cell]! > board[edge[at - 1]!]!),
  );
  return end < 0 ? edge : edge.slice(0, end);
}
