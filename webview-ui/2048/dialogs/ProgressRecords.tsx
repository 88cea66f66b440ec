import type { VNode } from 'preact';
import type { Progress } from '../../../src/protocol/2048/panel';
import { classes } from '../../common/classes';
import { formatNumber } from '../../common/format';
import { t } from '../../common/l10n';
import { formatChance, habitName } from '../coach/wording';

/** Accuracy over time, and the habits that cost the most. */
export function ProgressRecords({ progress: { games, habits } }: { progress: Progress }): VNode {
  if (games.length === 0) {
    return (
      <p class="muted">
        {t('Finish a game without help, or review one, and the coach will count your accuracy.')}
      </p>
    );
  }
  return (
    <>
      <table class="records">
        <thead>
          <tr>
            <th scope="col">{t('Costliest habits')}</th>
            <th scope="col">{t('Moves')}</th>
            <th scope="col" title={t('The points of chance that it has cost, on average')}>
              {t('Cost a game')}
            </th>
          </tr>
        </thead>
        <tbody>
          {habits.map(({ habit, count, pointsAGame }) => (
            <tr>
              <th scope="row">{habitName(habit)}</th>
              <td>{formatNumber(count)}</td>
              <td>{`−${Math.round(pointsAGame)}%`}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="recent">
        <h3>{t('Accuracy')}</h3>
        <span class="muted">{t('Last game {0}', formatChance(games.at(-1)!.accuracy))}</span>
        <ol aria-label={t('Accuracy')}>
          {games.map(({ accuracy, isAssisted }) => {
            const label = isAssisted
              ? t('{0}, with help', formatChance(accuracy))
              : formatChance(accuracy);
            const height = `${100 * accuracy}%`;
            return (
              <li
                class={classes('accuracy', isAssisted && 'helped')}
                title={label}
                aria-label={label}
                style={{ height }}
              />
            );
          })}
        </ol>
      </div>
    </>
  );
}
