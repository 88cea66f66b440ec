// New tiles for the benchmark's games, from a generator that training does not use.
import { uniformInt } from 'pure-rand/distribution/uniformInt';

export function addTile(board, random) {
  const empty = [...board.keys()].filter((cell) => board[cell] === 0);
  board[empty[uniformInt(random, 0, empty.length - 1)]] = uniformInt(random, 1, 10) === 1 ? 4 : 2;
  return board;
}

export function firstBoard(size, random) {
  return addTile(addTile(Array(size * size).fill(0), random), random);
}
