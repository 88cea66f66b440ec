import type { Direction } from '../../../src/games/2048/slide';
import type { StartedFrom } from '../../../src/protocol/2048/panel';
import { t } from '../../common/l10n';

/** Below this share, the coach cannot tell two moves apart. */
export const NEGLIGIBLE_LOSS = 0.005;
const MISTAKE = 0.04;
const BLUNDER = 0.15;

export function nameOf(direction: Direction): string {
  return { up: t('Up'), down: t('Down'), left: t('Left'), right: t('Right') }[direction];
}

export function formatLoss(loss: number): string {
  return loss < 0.0005 ? '≈' : `−${(100 * loss).toFixed(loss < 0.0995 ? 1 : 0)}%`;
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
