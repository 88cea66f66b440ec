// Usage: node 2048Game.mjs EFFORT SIZE MOST_MOVES SEED. Plays one game with the built coach, and
// prints its result as JSON.
import { performance } from 'node:perf_hooks';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import headless from '../../dist/headless.js';

const [effort, size, mostMoves, seed] = process.argv.slice(2);
const { slide, loadCoach } = headless.game2048;
const coach = await loadCoach();

function addTile(board, random) {
  const empty = [...board.keys()].filter((cell) => board[cell] === 0);
  board[empty[uniformInt(random, 0, empty.length - 1)]] = uniformInt(random, 1, 10) === 1 ? 4 : 2;
  return board;
}

const random = mersenne(Number(seed));
const game = { score: 0, moves: 0, thinkingMs: 0, longestMs: 0 };
let board = addTile(addTile(Array(size * size).fill(0), random), random);
for (; game.moves < Number(mostMoves); game.moves++) {
  const startedAt = performance.now();
  const direction = coach.bestMove(board, effort);
  const tookMs = performance.now() - startedAt;
  game.thinkingMs += tookMs;
  game.longestMs = Math.max(game.longestMs, tookMs);
  if (!direction) {
    break;
  }
  const slid = slide(board, direction);
  game.score += slid.gained;
  board = addTile(slid.board, random);
}
console.log(JSON.stringify({ ...game, largest: Math.max(...board) }));
