import type { VNode } from 'preact';
import type { Potion } from '../../../src/games/rogue/descent/content/potions';
import { Drawing, Flat, Part, Patch } from './Drawing';
import { BLUE, EMBER, GOLD, LILAC, MOSS, RED, TEAL, WHITE, WINE, WOOD } from './palette';
import { oval, sparkle, star } from './paths';

const ROUND = 'M38 16h20v16q24 8 24 30q0 28-34 28T14 62q0-22 24-30z';
const CONE = 'M38 16h20v20l26 44q2 10-8 10H20q-10 0-8-10l26-44z';
const SQUARE = 'M38 16h20v12l18 8v48l-6 6H26l-6-6V36l18-8z';

/** Each has a sign of its own, so that none is told by colour alone. */
const BOTTLES: Record<Potion, { shape: string; fill: string; sign: string }> = {
  healing: { shape: ROUND, fill: RED, sign: 'M43 50h10v9h9v10h-9v9H43v-9h-9V59h9z' },
  clarity: { shape: CONE, fill: BLUE, sign: 'M48 52l14 16l-14 16l-14-16z' },
  fury: { shape: SQUARE, fill: EMBER, sign: 'M52 46L34 68h12l-4 16l22-24H51l7-14z' },
  eagle: { shape: ROUND, fill: GOLD, sign: `M28 64q20-22 40 0q-20 22-40 0z${oval(48, 64, 6)}` },
  luck: { shape: CONE, fill: MOSS, sign: star(48, 69, { points: 5, outer: 17, inner: 8 }) },
  frost: { shape: SQUARE, fill: TEAL, sign: star(48, 65, { points: 6, outer: 18, inner: 6 }) },
  glass: { shape: CONE, fill: WINE, sign: 'M30 82l8-22l8 22zM48 76l4-26l14 30z' },
  purity: { shape: ROUND, fill: LILAC, sign: sparkle(48, 65, 19) },
};

export function PotionArt({ potion }: { potion: Potion }): VNode {
  const { shape, fill, sign } = BOTTLES[potion];
  return (
    <Drawing>
      <Part d={shape} fill={fill} depth={6}>
        <Patch d="M0 0h96v42H0z" fill={WHITE} opacity={0.7} />
      </Part>
      <Flat d={sign} fill={WHITE} />
      <Part d="M35 6h26v12H35z" fill={WOOD} depth={2} />
    </Drawing>
  );
}
