import type { VNode } from 'preact';
import { type Direction, DIRECTIONS } from '../../../src/games/2048/slide';
import type { Advice } from '../../../src/protocol/2048/panel';
import { Icon } from '../../common/Button';
import { classes } from '../../common/classes';
import { t } from '../../common/l10n';
import { formatLoss, nameOf, NEGLIGIBLE_LOSS } from './wording';

interface Props {
  advice: Advice | undefined;
  played: Direction | undefined;
}

/** At the edge that the tiles should slide to. A move that was played instead is crossed out. */
export function BestMoveArrow({ advice, played }: Props): VNode | null {
  const playedLoss = (played && advice?.losses[DIRECTIONS.indexOf(played)]) ?? 0;
  const isPoor = played !== undefined && playedLoss >= NEGLIGIBLE_LOSS;
  const good = isPoor ? advice?.best : (played ?? advice?.best);
  return advice && good ? (
    <div aria-hidden="true">
      <span class={`edge-mark good ${good}`}>
        <Icon name={`arrow-${good}`} />
      </span>
      {isPoor && (
        <span class={`edge-mark poor ${played}`}>
          <Icon name="close" />
        </span>
      )}
    </div>
  ) : null;
}

/** The four moves side by side, each with what it gives up against the best. */
export function Comparison({ advice, played }: Props): VNode {
  return (
    <ol class="comparison" aria-label={t('How the moves compare')}>
      {(['left', 'up', 'down', 'right'] as const).map((direction) => {
        const loss = advice?.losses[DIRECTIONS.indexOf(direction)];
        const isBest = direction === advice?.best;
        const verdict = typeof loss === 'number' ? formatLoss(loss) : t('No move');
        return (
          <li
            class={classes(
              isBest && 'best',
              direction === played && 'played',
              loss === null && 'closed',
            )}
            title={t('The share of what is still to be won that this move gives up')}
          >
            <Icon name={`arrow-${direction}`} />
            <span class="visually-hidden">{nameOf(direction)}</span>
            <span>{advice && (isBest ? t('Best') : verdict)}</span>
            {/* The square root lets a small loss show. */}
            <i style={{ '--share': typeof loss === 'number' ? 1 - Math.sqrt(loss) : 0 }} />
          </li>
        );
      })}
    </ol>
  );
}
