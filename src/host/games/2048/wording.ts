import type { Game } from '../../../games/2048/game';
import type { Locale } from '../../app/game';
import type { Match } from './match';
import { endOf } from './save';
import type { SavedMatch } from './saveSchema';

/** By how far it came, which Undo does not change. */
export function describeGame(locale: Locale, saved: SavedMatch): string {
  const { t } = locale;
  const end = endOf(saved);
  const { origin } = saved.facts;
  const kinds = {
    daily: t('Daily 2048 of {0}', 'text' in origin ? origin.text : ''),
    position: t('2048, {0}×{0}, typed position', end.size),
    import: t('2048, {0}×{0}, imported', end.size),
    seed: t('2048, {0}×{0}', end.size),
    random: t('2048, {0}×{0}', end.size),
  };
  const text = t('{0}, {1}', kinds[origin.kind], scoreText(locale, end));
  return end.moves > saved.game.moves ? t('{0}, undone to move {1}', text, saved.game.moves) : text;
}

/** A few lines to paste into a chat. */
export function resultText(locale: Locale, { game, facts: { origin }, isAssisted }: Match): string {
  const { t, language } = locale;
  const title =
    origin.kind === 'daily'
      ? t('Recess 2048, daily game {0}', origin.text)
      : t('Recess 2048, {0}×{0}', game.size);
  const result = t(
    '{0} move(s), {1}',
    game.moves.toLocaleString(language),
    scoreText(locale, game),
  );
  return [title, result, ...(isAssisted ? [t('With help')] : [])].join('\n');
}

function scoreText({ t, language }: Locale, { score, board }: Game): string {
  return t('score {0}, largest tile {1}', score.toLocaleString(language), Math.max(...board));
}
