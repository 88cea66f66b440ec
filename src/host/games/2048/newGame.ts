// The ways in which a game can begin.
import type { BashSave } from '../../../games/2048/formats/bashSave';
import { readGameText } from '../../../games/2048/formats/gameText';
import { newGame, startingAt } from '../../../games/2048/game';
import { Journal } from '../../../games/2048/journal';
import { DEFAULT_SETUP, defaultTarget, type Setup } from '../../../games/2048/setup';
import { sizeOf } from '../../../games/2048/slide';
import { seedFromText } from '../../../games/random';
import { inSlices } from '../../../protocol/turns';
import type { StartedFrom } from '../../../protocol/2048/panel';
import { randomSeed } from '../../base/ids';

export interface NewGame {
  journal: Journal;
  origin: StartedFrom;
}

export function freshGame(setup: Setup, seedText = ''): NewGame {
  const text = seedText.trim();
  return {
    journal: Journal.from(newGame(setup, text ? seedFromText(text) : randomSeed())),
    origin: text ? { kind: 'seed', text } : { kind: 'random' },
  };
}

/** Typing the date as a seed gives the same game. */
export function dailyGame(text: string): NewGame {
  return { ...freshGame(DEFAULT_SETUP, text), origin: { kind: 'daily', text } };
}

export function gameFromBashSave({ board, target, score }: BashSave): NewGame {
  const game = { ...startingAt(board, target, randomSeed()), score };
  return { journal: Journal.from(game), origin: { kind: 'import' } };
}

/** From a move log, or from a position. */
export async function gameFromText(text: string): Promise<NewGame> {
  const read = await inSlices(readGameText(text));
  if (read instanceof Journal) {
    return { journal: read, origin: { kind: 'import' } };
  }
  const { board, score } = read;
  const game = { ...startingAt(board, defaultTarget(sizeOf(board)), randomSeed()), score };
  return { journal: Journal.from(game), origin: { kind: 'position' } };
}
