// The folder in which bash2048 saves a game: six text files, each with one value or a list.
import { message, Refusal } from '../../messages';
import {
  defaultTarget,
  isSize,
  LARGEST_SIZE,
  largestTarget,
  SMALLEST_SIZE,
  SMALLEST_TARGET,
} from '../setup';
import { type Board, isTile } from '../slide';
import { readTile } from './position';

export const BASH_FILES = [
  'board',
  'board_size',
  'pieces',
  'score',
  'target',
  'first_round',
] as const;
type BashFile = (typeof BASH_FILES)[number];

export interface BashSave {
  board: Board;
  target: number;
  score: number;
}

export function readBashSave(files: Partial<Record<BashFile, string>>): BashSave {
  const wordsOf = (name: BashFile): string[] => {
    const text = files[name];
    if (text === undefined) {
      throw new Refusal(message('The file "{0}" is missing from the bash2048 folder.', name));
    }
    return text.split(/\s+/).filter(Boolean);
  };
  const numberIn = (name: BashFile, lowest: number): number => {
    const text = wordsOf(name).join(' ');
    if (!/^-?\d{1,26}$/.test(text) || Number(text) < lowest) {
      throw new Refusal(
        message(
          'The file "{0}" should hold one whole number from {1}, not "{2}".',
          name,
          lowest,
          text,
        ),
      );
    }
    return Number(text);
  };

  const board = wordsOf('board').map(tileOfBoardFile);
  const size = numberIn('board_size', 0);
  const pieces = numberIn('pieces', 1);
  const score = numberIn('score', 0);
  const target = numberIn('target', 0);
  const firstRound = numberIn('first_round', -1);
  const tiles = board.filter(Boolean).length;

  if (!isSize(size)) {
    throw new Refusal(
      message(
        'The file "board_size" should hold {0} to {1}, not {2}.',
        SMALLEST_SIZE,
        LARGEST_SIZE,
        size,
      ),
    );
  }
  if (board.length !== size * size) {
    throw new Refusal(
      message(
        'The file "board" has {0} values, but "board_size" calls for {1}.',
        board.length,
        size * size,
      ),
    );
  }
  if (pieces !== tiles) {
    throw new Refusal(
      message('The file "pieces" says {0}, but "board" has {1} tiles.', pieces, tiles),
    );
  }
  if (!isTile(target) || target < SMALLEST_TARGET) {
    throw new Refusal(
      message(
        'The file "target" should hold a power of two from {0}, not {1}.',
        SMALLEST_TARGET,
        target,
      ),
    );
  }
  if (firstRound >= board.length) {
    throw new Refusal(
      message('The file "first_round" names cell {0}, which the board does not have.', firstRound),
    );
  }
  // bash2048 keeps its usual target on a board that is too small for it.
  return { board, target: target > largestTarget(size) ? defaultTarget(size) : target, score };
}

function tileOfBoardFile(word: string): number {
  try {
    return readTile(word);
  } catch {
    throw new Refusal(message('The file "board" holds "{0}", which is not a tile.', word));
  }
}
