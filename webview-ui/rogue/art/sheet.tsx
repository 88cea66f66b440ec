import { render, type VNode } from 'preact';
import { type Item, type Quality, qualityOf, type Weapon } from '../../../src/games/rogue/items';
import { BOSSES, MONSTERS } from '../../../src/games/rogue/monsters';
import { HERO_FIGURES, HeroArt } from './heroes';
import { INTENT_ICONS, IntentArt } from './intents';
import { MONSTER_FIGURES, MonsterArt } from './monsters';
import { RELIC_SHAPES, RelicArt } from './relics';
import { WEAPON_SHAPES, WeaponArt } from './weapons';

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

function keysOf<Key extends string>(record: Partial<Record<Key, unknown>>): Key[] {
  return Object.keys(record) as Key[];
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

const WEAPONS = keysOf(WEAPON_SHAPES);
const ITEMS = WEAPONS.flatMap((weapon) =>
  keysOf(WEAPON_SHAPES[weapon]).map((quality) => itemOf(weapon, quality)),
);
const LESSER_SPECIES = keysOf(MONSTER_FIGURES).filter((species) => !BOSSES.includes(species));

function itemName(item: Item | null): string {
  return item ? `${qualityOf(item)} ${item.weapon}` : 'empty hands';
}

const SHEETS: Sheet[] = [
  {
    name: 'heroes',
    sizes: [220, 56],
    pieces: keysOf(HERO_FIGURES).flatMap((hero, row) =>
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
    name: 'bosses',
    sizes: [220, 56],
    pieces: BOSSES.flatMap((species) =>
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
    pieces: keysOf(RELIC_SHAPES).map((relic) => ({
      label: relic,
      art: <RelicArt relic={relic} />,
    })),
  },
  {
    name: 'intents',
    sizes: [64, 13],
    pieces: keysOf(INTENT_ICONS).map((kind) => ({ label: kind, art: <IntentArt kind={kind} /> })),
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
