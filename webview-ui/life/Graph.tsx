import type { VNode } from 'preact';
import { t } from '../common/l10n';
import { useThrottled } from './useStatus';
import { samples as latestSamples } from './state';
import { shortened } from './wording';

const REDRAW_MS = 100;
/** The drawing's own units. It is stretched to fit. */
const SIDE = 1000;

export function Graph(): VNode {
  const samples = useThrottled(latestSamples, REDRAW_MS);
  const [first, last] = [samples[0]?.[0] ?? 0, samples.at(-1)?.[0] ?? 0];
  if (last === first) {
    return (
      <div class="graph empty muted">{t('The population is drawn here as the world runs.')}</div>
    );
  }
  const populations = samples.map(([, population]) => population);
  const [least, most] = [Math.min(...populations), Math.max(...populations)];
  const points = samples.map(([generation, population]) => {
    const height = most > least ? (population - least) / (most - least) : 0.5;
    return `${(SIDE * (generation - first)) / (last - first)},${SIDE * (1 - height)}`;
  });
  const [from, to, low, high] = [first, last, least, most].map((count) => shortened(BigInt(count)));

  return (
    <div
      class="graph"
      role="img"
      aria-label={t(
        'Population from generation {0} to {1}: between {2} and {3}',
        from!,
        to!,
        low!,
        high!,
      )}
    >
      <div class="scale down">
        <span>{high}</span>
        <span>{low}</span>
      </div>
      <svg viewBox={`0 0 ${SIDE} ${SIDE}`} preserveAspectRatio="none">
        <polygon points={`0,${SIDE} ${points.join(' ')} ${SIDE},${SIDE}`} />
        <polyline points={points.join(' ')} />
      </svg>
      <div class="scale across">
        <span>{from}</span>
        <span>{t('Population by generation')}</span>
        <span>{to}</span>
      </div>
    </div>
  );
}
