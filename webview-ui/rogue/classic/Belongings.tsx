import type { VNode } from 'preact';
import { HEROES } from '../../../src/games/rogue/classic/heroes';
import { RELICS } from '../../../src/games/rogue/classic/relics';
import type { Run } from '../../../src/games/rogue/classic/run';
import { WEAPON_TRAITS } from '../../../src/games/rogue/classic/weapons';
import { t } from '../../common/l10n';
import { RelicArt } from '../art/relics';
import { WeaponArt } from '../art/weapons';
import { bonusText, itemName, traitLine, traitName, traitText } from '../names';
import { Explained } from '../Tips';

/** All that the hero brings to a fight. */
export function Belongings({ run: { heroKind, item, relics } }: { run: Run }): VNode {
  const { trait } = HEROES[heroKind];
  return (
    <div class="belongings" role="group" aria-label={t('Belongings')}>
      <Explained class="chip" tip={traitText(trait)}>
        {traitName(trait)}
      </Explained>
      {item && (
        <Explained class="chip weapon" tip={traitLine(WEAPON_TRAITS[item.weapon])}>
          <WeaponArt item={item} />
          {t('{0}: {1}', itemName(item), bonusText(item))}
        </Explained>
      )}
      {relics.map((relic) => (
        <Explained class="token" name={traitName(RELICS[relic])} tip={traitText(RELICS[relic])}>
          <RelicArt relic={relic} />
        </Explained>
      ))}
    </div>
  );
}
