import type { VNode } from 'preact';

interface Props {
  hitPoints: number;
  /** The hit points at which the bar is full. */
  full: number;
  /** What the coming blow would take. It is hatched. */
  atStake: number;
  /** The percentages at which new phases begin. */
  notches?: number[];
}

export function HealthBar({ hitPoints, full, atStake, notches = [] }: Props): VNode {
  const share = (points: number): string => `${(100 * points) / Math.max(1, full, hitPoints)}%`;
  const endangered = Math.min(atStake, hitPoints);
  return (
    <div class="health" aria-hidden="true">
      <span class="safe" style={{ width: share(hitPoints - endangered) }} />
      <span class="endangered" style={{ width: share(endangered) }} />
      {notches.map((percent) => (
        <span class="notch" style={{ left: `${percent}%` }} />
      ))}
    </div>
  );
}
