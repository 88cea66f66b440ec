// The ways in which a game can begin.
import type { BashSave } from '../../games/2048/formats/bashSave';
import { isMoveLog, readMoveLog } from '../../games/2048/formats/moveLog';
import { readPosition } from '../../games/2048/formats/position';
import { newGame, startingAt } from '../../games/2048/game';
import { Journal } from '../../games/2048/journal';
import { DEFAULT_SETUP, defaultTarget, type Setup } from '../../games/2048/setup';
import { sizeOf } from '../../games/2048/slide';
import { seedFromText } from '../../games/random';
import { LONGEST_TEXT, type Origin } from '../../protocol/2048/panel';
import { randomSeed } from '../ids';
import { t } from '../l10n';
import { today } from '../today';
import { inSlices } from '../turns';

export interface Opening {
  journal: Journal;
  origin: Origin;
}

export function freshOpening(setup: Setup, seedText = ''): Opening {
  const text = seedText.trim();
  return {
    journal: Journal.from(newGame(setup, text ? seedFromText(text) : randomSeed())),
    origin: text ? { kind: 'seed', text } : { kind: 'random' },
  };
}

/** Typing the date as a seed gives the same game. */
export function dailyOpening(now = new Date()): Opening {
  const text = today(now);
  return { ...freshOpening(DEFAULT_SETUP, text), origin: { kind: 'daily', text } };
}

export function bashOpening({ board, target, score }: BashSave): Opening {
  const game = { ...startingAt(board, target, randomSeed()), score };
  return { journal: Journal.from(game), origin: { kind: 'import' } };
}

/** From a move log, or from a position. */
export async function openingFromText(text: string): Promise<Opening> {
  if (text.length > LONGEST_TEXT) {
    throw new Error(t('The text is too long: the limit is {0} MB.', LONGEST_TEXT / 2 ** 20));
  }
  if (isMoveLog(text)) {
    return { journal: await inSlices(readMoveLog(text)), origin: { kind: 'import' } };
  }
  const board = readPosition(text);
  const game = startingAt(board, defaultTarget(sizeOf(board)), randomSeed());
  return { journal: Journal.from(game), origin: { kind: 'position' } };
}
