import type { VNode } from 'preact';
import type { Item } from '../../../../src/games/rogue/items';
import { Flat, Limb, Part, Patch } from '../Drawing';
import { BONE, FROST, GOLD, LIME, PINK, RED, SKIN, TAN, VIOLET, WHITE, WOOD } from '../palette';
import { oval } from '../paths';
import { HeldWeapon } from '../weapons';

export function Alchemist({ item }: { item: Item | null }): VNode {
  return (
    <>
      <Part d="M20 42h18v26H20z" fill={WOOD} depth={3} />
      <Flat d="M23 42V32h5v10z" fill={FROST} />
      <Flat d="M31 42V29h5v13z" fill={PINK} />
      <Part d="M38 76h10l-1 13H32q0-4 6-6zM52 76h9l1 7q8 1 8 6H53z" fill={WOOD} depth={2} />
      <Limb d="M56 50l8 9h10" fill={VIOLET} width={6.5} />
      <Part d="M37 44h22l7 35q-16 5-34 0z" fill={VIOLET} depth={5}>
        <Flat d="M48 48h10l5 28H47z" fill={BONE} />
        <Flat d="M32 61h32v5H32z" fill={WOOD} />
      </Part>
      <Flat d={oval(56, 69, 3.4)} fill={RED} />
      <Limb d="M40 50L30 62l-9-2" fill={VIOLET} width={6.5} />
      <Part
        d="M13 48v-8h6v8q7 4 6 10q-2 7-9 7t-9-7q-1-6 6-10z"
        fill={LIME}
        depth={2}
        shine="M11 57l1-3"
      />
      <Patch d={oval(14, 34, 2) + oval(19, 29, 1.5)} fill={LIME} />
      <Flat d={oval(23, 62, 3.6)} fill={TAN} />
      <Part d="M34 40l-6-6l5-4l-5-8l8-1l-1-9l9 3l6-7l5 7l9-1l-1 12z" fill={RED} depth={3} />
      <Part d="M38 24h24q3 20-11 21q-14-1-13-21z" fill={SKIN} depth={2} />
      <Flat d="M35 24h29v6H35z" fill={WOOD} />
      <Flat d={oval(48, 28, 5.5) + oval(60, 28, 4.6)} fill={GOLD} />
      <Flat d={oval(48, 28, 3.2) + oval(60, 28, 2.6)} fill={FROST} />
      <Flat d="M48 38q6 2 10-1q-1 5-5 5t-5-4z" fill={WHITE} />
      <HeldWeapon item={item} x={75} y={59} />
      <Part d={oval(75, 59, 4.4)} fill={TAN} depth={1.5} />
    </>
  );
}
