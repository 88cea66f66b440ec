import { t } from '@vscode/l10n';
import type { ComponentChildren, VNode } from 'preact';
import { damageRange, type Fighter } from '../../src/games/rogue/stats';
import { rangeText, statValue } from './names';

interface Props {
  side: 'hero' | 'monster';
  name: string;
  art: ComponentChildren;
  fighter: Fighter;
  /** The hit points at which the bar is full. */
  full: number;
  /** The blow that is about to land. */
  threat?: number;
}

export function FighterCard({ side, name, art, fighter, full, threat = 0 }: Props): VNode {
  const { hitPoints } = fighter;
  const share = (points: number): string => `${(100 * points) / Math.max(1, full)}%`;
  const endangered = Math.min(threat, hitPoints);
  return (
    <section class={`fighter ${side}`} aria-label={name}>
      <div class="portrait">{art}</div>
      <div class="fighter-name">
        <strong>{name}</strong> <span>{t('{0} HP', hitPoints)}</span>
      </div>
      <div class="health" aria-hidden="true">
        <span class="safe" style={{ width: share(hitPoints - endangered) }} />
        <span class="endangered" style={{ width: share(endangered) }} />
      </div>
      <StatList fighter={fighter} />
    </section>
  );
}

/** Spans only, since it also stands inside buttons. */
export function StatList({ fighter }: { fighter: Fighter }): VNode {
  const rows = [
    [t('Damage'), rangeText(damageRange(fighter)), t('Each hit is a whole number in this range.')],
    [t('Defence'), String(fighter.defence), t('Taken off every hit received, down to 1.')],
    [t('Critical'), statValue('critical', fighter.critical), t('The chance that a hit doubles.')],
    [
      t('Multiplier'),
      `×${statValue('multiplier', fighter.multiplier)}`,
      t('The strongest hit is the weakest times this.'),
    ],
  ];
  return (
    <span class="stats">
      {rows.map(([label, value, meaning]) => (
        <span class="stat" title={meaning}>
          <span class="muted">{label}</span> <span>{value}</span>
        </span>
      ))}
    </span>
  );
}
