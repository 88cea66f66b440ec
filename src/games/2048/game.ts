import { type Dice, pick, Random, type RandomState, succeeds } from '../random';
import type { Setup } from './setup';
import { type Board, canMove, type Direction, sizeOf, slide, type TilePath } from './slide';

const PERCENT_OF_TWOS = 90;

export interface Game extends Setup {
  seed: number;
  random: RandomState;
  board: Board;
  /** The cells of the tiles that appeared last: two at the start, then one. */
  newest: readonly number[];
  score: number;
  moves: number;
  /** The player reached the target and chose to go on. */
  goingOn: boolean;
}

/** `won` waits for the choice to go on. `over` has no move left, with or without a win. */
export type Phase = 'playing' | 'won' | 'over';

export interface Move {
  game: Game;
  paths: TilePath[];
  gained: number;
}

export function newGame({ size, target }: Setup, seed: number): Game {
  const random = Random.fromSeed(seed);
  const board = new Array<number>(size * size).fill(0);
  const newest = [addTile(board, random), addTile(board, random)];
  return {
    size,
    target,
    seed,
    random: random.state,
    board,
    newest,
    score: 0,
    moves: 0,
    goingOn: false,
  };
}

/** A game that begins with these tiles. If they have reached the target, it just goes on. */
export function startingAt(board: Board, target: number, seed: number): Game {
  const game = { ...newGame({ size: sizeOf(board), target }, seed), board, newest: [] };
  return { ...game, random: Random.fromSeed(seed).state, goingOn: hasWon(game) };
}

/** Gives nothing for a move that is not open or changes nothing. */
export function move(game: Game, direction: Direction): Move | undefined {
  const { board, gained, moved, paths } = slide(game.board, direction);
  if (!moved || phaseOf(game) !== 'playing') {
    return undefined;
  }
  const random = new Random(game.random);
  const newest = [addTile(board, random)];
  const score = game.score + gained;
  return {
    game: { ...game, board, newest, score, moves: game.moves + 1, random: random.state },
    paths,
    gained,
  };
}

export function goOn(game: Game): Game {
  return phaseOf(game) === 'won' ? { ...game, goingOn: true } : game;
}

export function hasWon(game: Game): boolean {
  return game.board.some((value) => value >= game.target);
}

export function phaseOf(game: Game): Phase {
  if (!canMove(game.board)) {
    return 'over';
  }
  return hasWon(game) && !game.goingOn ? 'won' : 'playing';
}

/** Fills one empty cell in place, and returns it. */
function addTile(board: number[], dice: Dice): number {
  const emptyCells = [...board.keys()].filter((cell) => board[cell] === 0);
  const cell = pick(dice, emptyCells);
  board[cell] = succeeds(dice, PERCENT_OF_TWOS) ? 2 : 4;
  return cell;
}
