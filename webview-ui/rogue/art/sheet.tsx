import { render, type VNode } from 'preact';
import { BOSSES, CLASSIC_SPECIES } from '../../../src/games/rogue/classic/monsters';
import { EVENT_KINDS } from '../../../src/games/rogue/descent/content/events';
import { DESCENT_HERO_KINDS } from '../../../src/games/rogue/descent/content/heroes';
import {
  DESCENT_SPECIES,
  rankOf,
} from '../../../src/games/rogue/descent/content/monsters/monsters';
import { POTION_KINDS } from '../../../src/games/rogue/descent/content/potions';
import { DESCENT_RELIC_KINDS } from '../../../src/games/rogue/descent/content/relics/relics';
import { INTENT_KINDS } from '../../../src/games/rogue/fight/intents';
import {
  type Item,
  QUALITIES,
  type Quality,
  qualityOf,
  type Weapon,
  WEAPONS,
} from '../../../src/games/rogue/items';
import { MONSTERS } from '../../../src/games/rogue/monsters';
import { HeroArt } from './heroes';
import { IntentArt } from './intents';
import { MonsterArt } from './monsters';
import { PlaceArt } from './places';
import { PotionArt } from './potions';
import { RelicArt } from './relics';
import { WeaponArt } from './weapons';

interface Piece {
  label: string;
  art: VNode;
}

interface Sheet {
  name: string;
  /** In pixels. */
  sizes: number[];
  pieces: Piece[];
}

function itemOf(weapon: Weapon, quality: Quality): Item {
  for (let amount = 1; amount <= 100; amount++) {
    const item: Item = { weapon, stat: 'damage', amount };
    if (qualityOf(item) === quality) {
      return item;
    }
  }
  throw new Error(`No ${quality} ${weapon} to draw`);
}

const ITEMS = WEAPONS.flatMap((weapon) => QUALITIES.map((quality) => itemOf(weapon, quality)));
const LESSER_SPECIES = CLASSIC_SPECIES.filter((species) => !BOSSES.includes(species));
const ALL_BOSSES = [...BOSSES, ...DESCENT_SPECIES.filter((species) => rankOf(species) === 'boss')];

function itemName(item: Item | null): string {
  return item ? `${qualityOf(item)} ${item.weapon}` : 'empty hands';
}

const SHEETS: Sheet[] = [
  {
    name: 'heroes',
    sizes: [220, 56],
    pieces: DESCENT_HERO_KINDS.flatMap((hero, row) =>
      [null, ...ITEMS.filter((_, index) => index % 3 === row % 3)].map((item) => ({
        label: `${hero}, ${itemName(item)}`,
        art: <HeroArt hero={hero} item={item} />,
      })),
    ),
  },
  ...(['common', 'elite'] as const).map((rank) => ({
    name: `monsters-${rank}`,
    sizes: [220, 56],
    pieces: LESSER_SPECIES.map((species) => ({
      label: species,
      art: <MonsterArt species={species} rank={rank} />,
    })),
  })),
  {
    name: 'monsters-descent',
    sizes: [170, 56],
    pieces: DESCENT_SPECIES.filter((species) => rankOf(species) !== 'boss').map((species) => ({
      label: species,
      art: <MonsterArt species={species} rank={rankOf(species)} />,
    })),
  },
  {
    name: 'places',
    sizes: [170, 56],
    pieces: [...EVENT_KINDS, 'shop' as const, 'rest' as const].map((place) => ({
      label: place,
      art: <PlaceArt place={place} />,
    })),
  },
  {
    name: 'potions',
    sizes: [112, 22],
    pieces: POTION_KINDS.map((potion) => ({ label: potion, art: <PotionArt potion={potion} /> })),
  },
  {
    name: 'bosses',
    sizes: [220, 56],
    pieces: ALL_BOSSES.flatMap((species) =>
      MONSTERS[species].phases.map((_, phase) => ({
        label: `${species}, phase ${phase}`,
        art: <MonsterArt species={species} rank="boss" phase={phase} />,
      })),
    ),
  },
  {
    name: 'weapons',
    sizes: [160, 56],
    pieces: ITEMS.map((item) => ({ label: itemName(item), art: <WeaponArt item={item} /> })),
  },
  {
    name: 'relics',
    sizes: [112, 64, 22],
    pieces: DESCENT_RELIC_KINDS.map((relic) => ({
      label: relic,
      art: <RelicArt relic={relic} />,
    })),
  },
  {
    name: 'intents',
    sizes: [64, 13],
    pieces: INTENT_KINDS.map((kind) => ({ label: kind, art: <IntentArt kind={kind} /> })),
  },
];

function ContactSheet({ name, sizes, pieces }: Sheet): VNode {
  return (
    <section data-name={name}>
      {pieces.map(({ label, art }) => (
        <figure key={label}>
          {sizes.map((size) => (
            <svg key={size} width={size} height={size}>
              {art}
            </svg>
          ))}
          <figcaption>{label}</figcaption>
        </figure>
      ))}
    </section>
  );
}

render(
  SHEETS.map((sheet) => <ContactSheet key={sheet.name} {...sheet} />),
  document.body,
);
