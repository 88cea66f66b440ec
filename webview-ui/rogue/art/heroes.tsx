import type { VNode } from 'preact';
import type { HeroKind } from '../../../src/games/rogue/classic/heroes';
import type { Item } from '../../../src/games/rogue/items';
import { Drawing, Shadow } from './Drawing';
import { Berserker } from './hero/Berserker';
import { Duelist } from './hero/Duelist';
import { Knight } from './hero/Knight';

const HERO_FIGURES: Record<HeroKind, (props: { item: Item | null }) => VNode> = {
  knight: Knight,
  duelist: Duelist,
  berserker: Berserker,
};

export function HeroArt({ hero, item }: { hero: HeroKind; item: Item | null }): VNode {
  const Figure = HERO_FIGURES[hero];
  return (
    <Drawing behind={<Shadow />}>
      <Figure item={item} />
    </Drawing>
  );
}
