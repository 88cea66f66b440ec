// Usage: node 2048Game.mjs PLAYER SIZE MOST_MOVES SEED. Plays one game with the built coach, and
// prints its result as JSON. The player is quick, deep, hints or model.
import { performance } from 'node:perf_hooks';
import { mersenne } from 'pure-rand/generator/mersenne';
import headless from '../../dist/headless.js';
import { addTile, firstBoard } from './2048Dice.mjs';

const [player, size, mostMoves, seed] = process.argv.slice(2);
const { slide, loadCoach } = headless.game2048;
const coach = await loadCoach();

const CORNERS = [0, 3, 12, 15];
const SMALLEST_KEPT_IN_CORNER = 256;

const random = mersenne(Number(seed));
const PLAYERS = {
  quick: (board) => coach.bestMove(board, 'quick'),
  deep: (board) => coach.bestMove(board, 'deep'),
  hints: (board) => coach.advise(board).move,
  model: (board) => coach.modelMove(board, () => (random.next() >>> 0) / 2 ** 32),
};
const game = { score: 0, moves: 0, thinkingMs: 0, longestMs: 0, withLarge: 0, inCorner: 0 };
let board = firstBoard(size, random);
for (; game.moves < Number(mostMoves); game.moves++) {
  const startedAt = performance.now();
  const direction = PLAYERS[player](board);
  const tookMs = performance.now() - startedAt;
  game.thinkingMs += tookMs;
  game.longestMs = Math.max(game.longestMs, tookMs);
  if (!direction) {
    break;
  }
  const largest = Math.max(...board);
  if (largest >= SMALLEST_KEPT_IN_CORNER) {
    game.withLarge++;
    game.inCorner += Number(CORNERS.some((cell) => board[cell] === largest));
  }
  const slid = slide(board, direction);
  game.score += slid.gained;
  board = addTile(slid.board, random);
}
console.log(JSON.stringify({ ...game, largest: Math.max(...board) }));
