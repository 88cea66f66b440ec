import type { VNode } from 'preact';
import type { EventKind } from '../../../src/games/rogue/descent/content/events';
import { Drawing, Shadow } from './Drawing';
import {
  Collector,
  Gambler,
  Guardian,
  Prisoner,
  Shop,
  Smith,
  Stranger,
  Witch,
} from './place/people';
import {
  Altar,
  Bridge,
  Chest,
  Fountain,
  Idol,
  Mushrooms,
  Pool,
  Rest,
  Stone,
  Tome,
} from './place/things';

type Spot = EventKind | 'shop' | 'rest';

const PLACE_SHAPES: Record<Spot, () => VNode> = {
  altar: Altar,
  fountain: Fountain,
  smith: Smith,
  gambler: Gambler,
  chest: Chest,
  tome: Tome,
  collector: Collector,
  prisoner: Prisoner,
  stone: Stone,
  mushrooms: Mushrooms,
  pool: Pool,
  idol: Idol,
  witch: Witch,
  guardian: Guardian,
  bridge: Bridge,
  stranger: Stranger,
  shop: Shop,
  rest: Rest,
};

export function PlaceArt({ place }: { place: Spot }): VNode {
  const Shape = PLACE_SHAPES[place];
  return (
    <Drawing behind={<Shadow radius={38} />}>
      <Shape />
    </Drawing>
  );
}
