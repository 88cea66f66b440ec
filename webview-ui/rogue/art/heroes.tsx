import type { VNode } from 'preact';
import type { DescentHero } from '../../../src/games/rogue/descent/content/heroes';
import type { Item } from '../../../src/games/rogue/items';
import { Drawing, Shadow } from './Drawing';
import { Alchemist } from './hero/Alchemist';
import { Berserker } from './hero/Berserker';
import { Duelist } from './hero/Duelist';
import { Knight } from './hero/Knight';
import { Monk } from './hero/Monk';

const HERO_FIGURES: Record<DescentHero, (props: { item: Item | null }) => VNode> = {
  knight: Knight,
  duelist: Duelist,
  berserker: Berserker,
  monk: Monk,
  alchemist: Alchemist,
};

export function HeroArt({ hero, item }: { hero: DescentHero; item: Item | null }): VNode {
  const Figure = HERO_FIGURES[hero];
  return (
    <Drawing behind={<Shadow />}>
      <Figure item={item} />
    </Drawing>
  );
}
