import type { VNode } from 'preact';
import { championOf } from '../../../src/games/rogue/classic/build';
import type { Run } from '../../../src/games/rogue/classic/run';
import { WEAPON_TRAITS } from '../../../src/games/rogue/classic/weapons';
import { damageRange, type Stats } from '../../../src/games/rogue/fight/stats';
import { statsAtRest } from '../../../src/games/rogue/fight/trait';
import type { Item } from '../../../src/games/rogue/items';
import { t } from '../../common/l10n';
import { HeroArt } from '../art/heroes';
import { WeaponArt } from '../art/weapons';
import { choosing } from '../channel';
import { ChoiceButton } from '../ChoiceButton';
import { HeroSummary } from '../HeroSummary';
import { bonusText, itemName, rangeText, statValue, traitLine } from '../names';
import { SceneParts } from '../SceneParts';

export function ItemScene({ run, item }: { run: Run; item: Item }): VNode {
  return (
    <SceneParts run={run} situation={<HeroSummary run={run} />}>
      <h2>{t('You find a weapon')}</h2>
      <div class="pair">
        <ChoiceButton
          keyNumber={1}
          title={run.item ? t('Replace') : t('Equip')}
          onChoose={choosing('equip')}
        >
          <ItemFace run={run} item={item} />
        </ChoiceButton>
        <ChoiceButton
          keyNumber={2}
          title={run.item ? t('Keep') : t('Leave')}
          onChoose={choosing('leave')}
        >
          <ItemFace run={run} item={run.item} />
        </ChoiceButton>
      </div>
      <Comparison
        now={statsAtRest(championOf(run))}
        then={statsAtRest(championOf({ ...run, item }))}
      />
    </SceneParts>
  );
}

function ItemFace({ run, item }: { run: Run; item: Item | null }): VNode {
  return (
    <span class="item-face">
      <span class="portrait">
        {item ? <WeaponArt item={item} /> : <HeroArt hero={run.heroKind} item={null} />}
      </span>
      <strong>{item ? itemName(item) : t('Bare hands')}</strong>{' '}
      <span>{item ? bonusText(item) : t('no bonus')}</span>{' '}
      {item && <span class="habit muted">{traitLine(WEAPON_TRAITS[item.weapon])}</span>}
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
    { stat: 'guard', label: t('Guard'), show: (hero: Stats) => statValue('guard', hero.guard) },
  ] as const;
  const changes = rows.filter(({ stat }) => now[stat] !== then[stat]);
  return (
    <div class="comparison">
      <span class="muted">
        {changes.length > 0 ? t('If you take it:') : t('Your stats stay the same.')}
      </span>
      {changes.map(({ stat, label, show }) => (
        <span class={then[stat] > now[stat] ? 'better' : 'worse'}>
          {`${then[stat] > now[stat] ? '▲' : '▼'} ${label} ${show(now)} → ${show(then)}`}
        </span>
      ))}
    </div>
  );
}
