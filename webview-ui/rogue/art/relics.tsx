import type { VNode } from 'preact';
import type { Relic } from '../../../src/games/rogue/classic/relics';
import { Drawing } from './Drawing';
import { Amber, Boots, Glove, Hood, Purse, Sash } from './relic/apparel';
import {
  Daggers,
  GlassBlade,
  Knuckles,
  Saw,
  SmokeBomb,
  SpikedShield,
  Spring,
  TowerShield,
} from './relic/arms';
import { Clover, Fang, Feather, SharkTooth, Trophy } from './relic/finds';
import { Dice, Horn, Hourglass, Kettle, Metronome, Salve, WarDrum } from './relic/tools';

const RELIC_SHAPES: Record<Relic, () => VNode> = {
  warDrum: WarDrum,
  saw: Saw,
  hood: Hood,
  horn: Horn,
  knuckles: Knuckles,
  dice: Dice,
  daggers: Daggers,
  sash: Sash,
  hourglass: Hourglass,
  sharkTooth: SharkTooth,
  spikedShield: SpikedShield,
  towerShield: TowerShield,
  salve: Salve,
  spring: Spring,
  glove: Glove,
  smokeBomb: SmokeBomb,
  purse: Purse,
  boots: Boots,
  feather: Feather,
  fang: Fang,
  clover: Clover,
  glassBlade: GlassBlade,
  amber: Amber,
  kettle: Kettle,
  metronome: Metronome,
  trophy: Trophy,
};

export function RelicArt({ relic }: { relic: Relic }): VNode {
  const Shape = RELIC_SHAPES[relic];
  return (
    <Drawing>
      <Shape />
    </Drawing>
  );
}
