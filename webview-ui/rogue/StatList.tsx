import type { VNode } from 'preact';
import { damageRange, type Fighter, type Stats } from '../../src/games/rogue/fight/stats';
import { t } from '../common/l10n';
import { rangeText, statValue } from './names';
import { Explained } from './Tips';

type Row = [label: string, value: string, meaning: string];

interface Props {
  fighter: Fighter;
  /** Given when the hero's chances are to be listed too. */
  chances?: Stats;
  takesNoFocus?: boolean;
}

/** Spans only, since it also stands inside buttons. */
export function StatList({ fighter, chances, takesNoFocus }: Props): VNode {
  const rows = [...fighterRows(fighter), ...(chances ? chanceRows(chances) : [])];
  return (
    <span class="stats">
      {rows.map(([label, value, meaning]) => (
        <Explained class="stat" tip={meaning} takesNoFocus={takesNoFocus}>
          <span class="muted">{label}</span> <span>{value}</span>
        </Explained>
      ))}
    </span>
  );
}

function fighterRows(fighter: Fighter): Row[] {
  const [damage, critical] =
    'species' in fighter
      ? [
          t('A first strike is in this range. Blows grow by 6% a turn, and some are larger.'),
          t('The chance that a strike doubles. No other blow can.'),
        ]
      : [
          t('Each hit is a whole number in this range, before traits and relics.'),
          t('The chance of a critical hit, which doubles unless a relic says more.'),
        ];
  return [
    [t('Damage'), rangeText(damageRange(fighter)), damage],
    [t('Defence'), String(fighter.defence), t('Taken off every hit received, down to 1.')],
    [t('Critical'), statValue('critical', fighter.critical), critical],
    [
      t('Multiplier'),
      `×${statValue('multiplier', fighter.multiplier)}`,
      t('The strongest hit is the weakest times this.'),
    ],
  ];
}

function chanceRows(hero: Stats): Row[] {
  return [
    [t('Double'), `${hero.double}%`, t('The chance of a Double Attack. A wind-up raises it.')],
    [
      t('Guard'),
      `${hero.guard}%`,
      t('The chance to block a blow. It is lower straight after a Guard.'),
    ],
    [t('Run'), `${hero.run}%`, t('The chance to escape. It is higher when no blow is coming.')],
  ];
}
