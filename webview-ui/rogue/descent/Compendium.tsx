import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  EVENT_KINDS,
  type EventKind,
  EVENTS,
} from '../../../src/games/rogue/descent/content/events';
import { DESCENT_SPECIES } from '../../../src/games/rogue/descent/content/monsters/monsters';
import {
  type Potion,
  POTION_KINDS,
  POTIONS,
} from '../../../src/games/rogue/descent/content/potions';
import {
  DESCENT_RELIC_KINDS,
  DESCENT_RELICS,
  type DescentRelic,
  type Family,
  FAMILY_KINDS,
  familyOf,
} from '../../../src/games/rogue/descent/content/relics/relics';
import { Dialog } from '../../common/Dialog';
import { translate } from '../../common/format';
import { t } from '../../common/l10n';
import { PlaceArt } from '../art/places';
import { PotionArt } from '../art/potions';
import { RelicArt } from '../art/relics';
import { traitName, traitText } from '../names';
import { bondText, familyName, rarityName, relicName, relicText } from './names';

interface Props {
  finds: readonly string[];
  monstersMet: number;
  monsters: VNode;
  onClose: () => void;
}

interface Find {
  id: string;
  art: VNode;
  name: string;
  text: string;
}

/** What has been found in all runs. The rest are shown as shadows. */
export function Compendium({ finds, monstersMet, monsters, onClose }: Props): VNode {
  const [page, setPage] = useState(0);
  const known = (ids: readonly string[]): number => ids.filter((id) => finds.includes(id)).length;
  const list = (all: Find[]): VNode => <Finds all={all} finds={finds} />;
  const relicsOf = (family: Family | undefined): VNode =>
    list(DESCENT_RELIC_KINDS.filter((relic) => familyOf(relic) === family).map(relicFind));
  const relics = (): VNode => (
    <>
      {FAMILY_KINDS.map((family) => (
        <>
          <h3>{familyName(family)}</h3>
          <p class="muted phase">{bondText(family)}</p>
          {relicsOf(family)}
        </>
      ))}
      <h3>{t('Boss relics')}</h3>
      {relicsOf(undefined)}
    </>
  );
  const pages: [name: string, found: number, all: number, draw: () => VNode][] = [
    [t('Relics'), known(DESCENT_RELIC_KINDS), DESCENT_RELIC_KINDS.length, relics],
    [t('Monsters'), monstersMet, DESCENT_SPECIES.length, () => monsters],
    [t('Events'), known(EVENT_KINDS), EVENT_KINDS.length, () => list(EVENT_KINDS.map(eventFind))],
    [
      t('Potions'),
      known(POTION_KINDS),
      POTION_KINDS.length,
      () => list(POTION_KINDS.map(potionFind)),
    ],
  ];
  return (
    <Dialog title={t('Compendium')} class="compendium" onClose={onClose}>
      <div class="radios" role="radiogroup" aria-label={t('Compendium')}>
        {pages.map(([name, found, all], index) => (
          <label>
            <input
              type="radio"
              name="page"
              checked={index === page}
              autofocus={index === 0}
              onChange={() => setPage(index)}
            />
            {`${name} ${found}/${all}`}
          </label>
        ))}
      </div>
      {pages[page]![3]()}
    </Dialog>
  );
}

function Finds({ all, finds }: { all: Find[]; finds: readonly string[] }): VNode {
  const found = all.filter(({ id }) => finds.includes(id));
  return (
    <>
      {found.length > 0 && (
        <ol class="entries">
          {found.map(({ art, name, text }) => (
            <li>
              <span class="portrait">{art}</span>
              <div>
                <strong>{name}</strong>
                <p>{text}</p>
              </div>
            </li>
          ))}
        </ol>
      )}
      <div class="unmet">
        {all
          .filter((find) => !found.includes(find))
          .map(({ art }) => (
            <span class="portrait">{art}</span>
          ))}
      </div>
    </>
  );
}

function relicFind(id: DescentRelic): Find {
  const name = `${relicName(id)} · ${rarityName(DESCENT_RELICS[id].rarity)}`;
  return { id, art: <RelicArt relic={id} />, name, text: relicText(id) };
}

function eventFind(id: EventKind): Find {
  return {
    id,
    art: <PlaceArt place={id} />,
    name: translate(EVENTS[id].name),
    text: translate(EVENTS[id].text),
  };
}

function potionFind(id: Potion): Find {
  return {
    id,
    art: <PotionArt potion={id} />,
    name: traitName(POTIONS[id]),
    text: traitText(POTIONS[id]),
  };
}
