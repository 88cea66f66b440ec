import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { holding, type Item } from '../../src/games/rogue/items';
import { heroOf, type Run } from '../../src/games/rogue/run';
import { damageRange, type Stats } from '../../src/games/rogue/stats';
import { HeroArt } from './art/hero';
import { WeaponArt } from './art/weapons';
import { ChoiceButton } from './ChoiceButton';
import { host } from './hostLine';
import { bonusText, itemName, rangeText, statValue } from './names';

export function ItemScene({ run, item }: { run: Run; item: Item }): VNode {
  return (
    <>
      <h2>{t('You find a weapon')}</h2>
      <div class="pair">
        <ChoiceButton
          keyNumber={1}
          title={run.item ? t('Replace') : t('Equip')}
          onChoose={() => host.post({ type: 'choose', choice: 'equip' })}
        >
          <ItemFace item={item} />
        </ChoiceButton>
        <ChoiceButton
          keyNumber={2}
          title={run.item ? t('Keep') : t('Leave')}
          onChoose={() => host.post({ type: 'choose', choice: 'leave' })}
        >
          <ItemFace item={run.item} />
        </ChoiceButton>
      </div>
      <Comparison now={heroOf(run)} then={holding(run.hero, item)} />
    </>
  );
}

function ItemFace({ item }: { item: Item | null }): VNode {
  return (
    <span class="item-face">
      <span class="portrait">{item ? <WeaponArt item={item} /> : <HeroArt item={null} />}</span>
      <strong>{item ? itemName(item) : t('Bare hands')}</strong>{' '}
      <span class="muted">{item ? bonusText(item) : t('no bonus')}</span>
    </span>
  );
}

function Comparison({ now, then }: { now: Stats; then: Stats }): VNode {
  const rows = [
    { stat: 'damage', label: t('Damage'), show: (hero: Stats) => rangeText(damageRange(hero)) },
    { stat: 'defence', label: t('Defence'), show: (hero: Stats) => String(hero.defence) },
    {
      stat: 'critical',
      label: t('Critical'),
      show: (hero: Stats) => statValue('critical', hero.critical),
    },
  ] as const;
  const changes = rows.filter(({ stat }) => now[stat] !== then[stat]);
  return (
    <div class="comparison">
      <span class="muted">{changes.length > 0 ? t('If you take it:') : t('No difference.')}</span>
      {changes.map(({ stat, label, show }) => (
        <span class={then[stat] > now[stat] ? 'better' : 'worse'}>
          {`${then[stat] > now[stat] ? '▲' : '▼'} ${label} ${show(now)} → ${show(then)}`}
        </span>
      ))}
    </div>
  );
}
