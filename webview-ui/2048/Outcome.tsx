import type { VNode } from 'preact';
import type { View } from '../../src/protocol/2048/panel';
import { Button } from '../common/Button';
import { formatDuration } from '../../src/protocol/duration';
import { formatNumber } from '../common/format';
import { keyOf } from '../common/keys';
import { t } from '../common/l10n';
import { ShareText } from '../common/ShareText';
import { asking } from './channel';
import { tileLabel } from './tileLook';

/** What covers the board after a win, and at the end. */
export function Outcome({ view }: { view: View }): VNode | null {
  const { phase, hasJustWon, score, moves, clock, target, shareText } = view;
  if (phase === 'playing') {
    return null;
  }
  const result = t(
    'Score {0} in {1} · {2} move(s)',
    formatNumber(score),
    formatDuration(clock.elapsedMs),
    formatNumber(moves),
  );
  const afterTheEnd = view.origin.kind === 'daily' ? t('Ordinary Game') : t('Play Again');
  return (
    <div class="outcome">
      <div class="outcome-card" role="alert">
        <h2>{hasJustWon ? t('You win!') : t('Game over')}</h2>
        <p>
          {hasJustWon && `${t('You reached {0}.', tileLabel(target))} `}
          {phase === 'over' && t('No moves are left.')}
        </p>
        {shareText ? <ShareText text={shareText} /> : <p class="muted">{result}</p>}
        <div class="actions">
          <Button
            look="primary"
            label={phase === 'won' ? t('Keep Going') : afterTheEnd}
            shortcut={keyOf('continue')}
            onPress={asking('continue')}
          />
          {shareText && (
            <Button
              look="secondary"
              label={t('Copy Result')}
              shortcut={keyOf('copyResult')}
              onPress={asking('copyResult')}
            />
          )}
          <Button
            look="secondary"
            label={t('Review')}
            shortcut={keyOf('review')}
            onPress={asking('review')}
          />
        </div>
      </div>
    </div>
  );
}
