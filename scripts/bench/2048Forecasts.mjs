// Usage: node 2048Forecasts.mjs FIFTH MOVES SEED. Finds moves whose stated chance lies in one fifth of
// the range, from 0 to 4, plays each out with the model player, and prints both chances as JSON.
import { mersenne } from 'pure-rand/generator/mersenne';
import headless from '../../dist/headless.js';
import { addTile, firstBoard } from './2048Dice.mjs';

const PLAYOUTS = 100;
const MOVES_BETWEEN_LOOKS = 50;
const DIRECTIONS = ['up', 'down', 'left', 'right'];
/** The games that the positions come from take turns at these shares of moves made at random. */
const SLIP_SHARES = [0, 0.01, 0.05, 0.2];

const [fifth, moves, seed] = process.argv.slice(2).map(Number);
const { slide, loadCoach } = headless.game2048;
const coach = await loadCoach();
const random = mersenne(seed + fifth);
const draw = () => (random.next() >>> 0) / 2 ** 32;
const pick = (items) => items[Math.floor(draw() * items.length)];
const after = (board, direction) => addTile(slide(board, direction).board, random);

function makesGoal(start, first, goal) {
  let board = start;
  for (let direction = first; direction; direction = coach.modelMove(board, draw)) {
    board = after(board, direction);
    if (board.includes(goal)) {
      return true;
    }
  }
  return false;
}

/** Any open move of some of a game's positions, good or bad. */
function movesOfAGame(slipShare) {
  const found = [];
  let board = firstBoard(4, random);
  for (let chosen; (chosen = coach.modelMove(board, draw));) {
    const any = pick(DIRECTIONS.filter((direction) => slide(board, direction).moved));
    if (draw() < 1 / MOVES_BETWEEN_LOOKS) {
      const { goal, chances } = coach.advise(board);
      found.push({ board, direction: any, goal, stated: chances[any] });
    }
    board = after(board, draw() < slipShare ? any : chosen);
  }
  return found;
}

const results = [];
for (let game = 0; results.length < moves; game++) {
  const move = pick(
    movesOfAGame(SLIP_SHARES[game % SLIP_SHARES.length]).filter(
      ({ stated }) => Math.min(4, Math.floor(5 * stated)) === fifth,
    ),
  );
  if (move) {
    const playouts = Array.from({ length: PLAYOUTS }, () =>
      makesGoal(move.board, move.direction, move.goal),
    );
    results.push({ stated: move.stated, made: playouts.filter(Boolean).length / PLAYOUTS });
  }
}
console.log(JSON.stringify(results));
