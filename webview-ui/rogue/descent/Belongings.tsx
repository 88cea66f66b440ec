import type { VNode } from 'preact';
import { DESCENT_HEROES } from '../../../src/games/rogue/descent/content/heroes';
import { POTIONS } from '../../../src/games/rogue/descent/content/potions';
import { bondsOf, perkOfBond } from '../../../src/games/rogue/descent/content/relics/relics';
import { skillOf } from '../../../src/games/rogue/descent/content/weapons';
import type { DescentRun } from '../../../src/games/rogue/descent/state';
import { Icon } from '../../common/Button';
import { t } from '../../common/l10n';
import { PotionArt } from '../art/potions';
import { RelicArt } from '../art/relics';
import { WeaponArt } from '../art/weapons';
import { traitName, traitText } from '../names';
import { Explained } from '../Tips';
import { moveLine, relicName, relicText, weaponLine } from './names';

/** All that the hero brings to a fight. In one, the potions are buttons instead. */
export function DescentBelongings({ run }: { run: DescentRun }): VNode {
  const { heroKind, item, relics, potions, scene } = run;
  const { trait, skill } = DESCENT_HEROES[heroKind];
  return (
    <div class="belongings" role="group" aria-label={t('Belongings')}>
      <Explained class="chip" tip={`${traitText(trait)}\n${moveLine(skill)}`}>
        {traitName(trait)}
      </Explained>
      <Explained class="chip weapon" tip={`${weaponLine(item)}\n${moveLine(skillOf(item))}`}>
        <WeaponArt item={item} />
        {weaponLine(item)}
      </Explained>
      {relics.map((relic) => (
        <Explained class="token" name={relicName(relic)} tip={relicText(relic)}>
          <RelicArt relic={relic} />
        </Explained>
      ))}
      {bondsOf(relics)
        .map(perkOfBond)
        .map((bond) => (
          <Explained class="token bond" name={traitName(bond)} tip={traitText(bond)}>
            <Icon name="link" />
          </Explained>
        ))}
      {scene.kind !== 'fight' &&
        potions.map(
          (potion) =>
            potion && (
              <Explained
                class="token"
                name={traitName(POTIONS[potion])}
                tip={traitText(POTIONS[potion])}
              >
                <PotionArt potion={potion} />
              </Explained>
            ),
        )}
    </div>
  );
}
