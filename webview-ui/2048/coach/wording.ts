import {
  type Advice,
  type Assessment,
  BLUNDER,
  lossOf,
  valueOf,
} from '../../../src/games/2048/coach/advice';
import type { Habit, Reason } from '../../../src/games/2048/coach/reasons';
import type { Direction } from '../../../src/games/2048/slide';
import type { StartedFrom, Topic } from '../../../src/protocol/2048/panel';
import { t } from '../../common/l10n';
import { tileLabel } from '../tileLook';

const MISTAKE = 0.04;

export function nameOf(direction: Direction): string {
  return { up: t('Up'), down: t('Down'), left: t('Left'), right: t('Right') }[direction];
}

/** What is not certain is never rounded to 0% or 100%. */
export function formatChance(chance: number): string {
  const percent = Math.round(100 * chance);
  if (percent === 100 && chance < 1) {
    return '>99%';
  }
  return percent === 0 && chance > 0 ? '<1%' : `${percent}%`;
}

export function formatLoss(loss: number): string {
  return loss < 0.0005 ? '≈' : `−${(100 * loss).toFixed(loss < 0.0995 ? 1 : 0)}%`;
}

/** A move's chance, or what it gives up. */
export function figureOf(advice: Assessment, direction: Direction): string {
  const value = valueOf(advice, direction);
  if (value === undefined) {
    return t('No move');
  }
  if (advice.measure === 'chance') {
    return formatChance(value);
  }
  return direction === advice.best ? t('Best') : formatLoss(lossOf(advice, direction));
}

export function explainFigures({ measure, goal }: Assessment): string {
  return measure === 'chance'
    ? t(
        'The chance of making {0} after this move, for a good player who keeps a corner',
        tileLabel(goal),
      )
    : t('The share of what is still to be won that this move gives up');
}

/** Names the best move, unless its reason does. */
export function leadOfHint(advice: Advice | undefined): string | undefined {
  const best = advice?.reason && nameOf(advice.reason.better);
  return best && !reasonText(advice.reason!).includes(best) ? t('{0} is best.', best) : undefined;
}

export function reasonText(reason: Reason): string {
  const better = nameOf(reason.better);
  const worse = nameOf(reason.worse ?? reason.better);
  const tile = tileLabel(reason.tile ?? 0);
  const amount = reason.amount ?? 0;
  switch (reason.kind) {
    case 'makesGoal':
      return t('{0} makes the {1}.', better, tile);
    case 'risksLosing':
      return amount === 1
        ? t('{0} loses the game, whatever tile comes.', worse)
        : t('{0} risks a new tile that ends the game ({1}).', worse, formatChance(amount));
    case 'pullsCorner':
      return t('{0} pulls the {1} out of its corner.', worse, tile);
    case 'risksForcing':
      return reason.forced
        ? t('{0} leaves only {1} next, which pulls the {2}.', worse, nameOf(reason.forced), tile)
        : t('{0} may force the {1} out of its corner ({2}).', worse, tile, formatChance(amount));
    case 'regainsCorner':
      return t('{0} puts the {1} in a corner, and {2} does not.', better, tile, worse);
    case 'breaksChain':
      return t('{0} pulls the {1} out of the chain.', worse, tile);
    case 'merges':
      return t('{0} merges two {1}s, and {2} does not.', better, tile, worse);
    case 'pairs':
      return t('{0} leaves two {1}s side by side, and {2} does not.', better, tile, worse);
    case 'shutsIn':
      return t('{0} leaves the {1} shut in by larger tiles.', worse, tile);
    case 'locksEdge':
      return t("{0} leaves the corner's edge locked, and {1} does not.", better, worse);
    case 'makesRoom':
      return t('{0} frees {1} more cell(s) than {2}.', better, amount, worse);
    case 'onlyMove':
      return t('Only {0} moves anything.', better);
    case 'leavesCorner':
      return t("{0} gives up the {1}'s corner: {2} is clearly worse.", better, tile, worse);
    case 'leavesChain':
      return t("{0} gives up the {1}'s place: {2} is clearly worse.", better, tile, worse);
    case 'cannotKeepCorner':
      return t('No move keeps the {0} in its corner. {1} does the least harm.', tile, better);
    case 'equal':
      return t('{0} is only just ahead: the moves are about equal here.', better);
    case 'distant':
      return t('{0} gains on {1} only in the moves that follow.', better, worse);
  }
}

export function habitName(habit: Habit): string {
  return {
    makesGoal: t('Putting off the big merge'),
    risksLosing: t('Risking a locked board'),
    pullsCorner: t('Pulling the corner tile'),
    risksForcing: t('Running out of safe moves'),
    regainsCorner: t('Not taking the corner back'),
    breaksChain: t('Breaking the chain'),
    merges: t('Passing over a merge'),
    pairs: t('Parting equal tiles'),
    shutsIn: t('Shutting in a small tile'),
    locksEdge: t('Leaving the edge loose'),
    makesRoom: t('Crowding the board'),
  }[habit];
}

export function describeTopic(topic: Topic): { title: string; lesson: string } {
  return {
    mistakes: {
      title: t('Your mistakes'),
      lesson: t('You went wrong here in a game. Find the best move.'),
    },
    corner: {
      title: t('The corner'),
      lesson: t("Keep the corner's edge full, and always keep a safe move in hand."),
    },
    chain: {
      title: t('The chain'),
      lesson: t('Keep large tiles in falling order, and equal ones side by side.'),
    },
    rescue: {
      title: t('The rescue'),
      lesson: t('Empty a corner beside the largest tile, and slide it back in.'),
    },
  }[topic];
}

/** With the marks that chess players use. */
export function gradeOf(loss: number): { name: string; mark: string } {
  if (loss >= BLUNDER) {
    return { name: t('Blunder'), mark: '??' };
  }
  return loss >= MISTAKE
    ? { name: t('Mistake'), mark: '?' }
    : { name: t('Inaccuracy'), mark: '?!' };
}

export function describeOrigin(origin: StartedFrom): string {
  switch (origin.kind) {
    case 'daily':
      return t('The daily game of {0}', origin.text);
    case 'seed':
      return t('Seed: {0}', origin.text);
    case 'position':
      return t('A typed position, which sets no record');
    case 'import':
      return t('An imported game, which sets no record');
    case 'random':
      return '';
  }
}
