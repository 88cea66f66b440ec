import type { VNode } from 'preact';
import type { Item } from '../../../../src/games/rogue/items';
import { Flat, Limb, Line, Part, Patch } from '../Drawing';
import { EMBER, RED, SKIN, WINE, WOOD } from '../palette';
import { oval } from '../paths';
import { HeldWeapon } from '../weapons';

export function Monk({ item }: { item: Item | null }): VNode {
  return (
    <>
      <Limb d="M44 68L32 76l-3 8M52 68l11 6l1 10" fill={EMBER} width={9} />
      <Flat d="M22 89q1-6 12-5v5zM59 84q12-1 14 5H59z" fill={SKIN} />
      <Limb d="M56 49l8 10h10" fill={SKIN} width={5.5} />
      <Part d="M37 44h22l2 28l-12-2l-14 3z" fill={SKIN} depth={3}>
        <Part d="M34 42h12l17 20v14H32z" fill={EMBER} depth={3} />
        <Flat d="M32 62h32v6H32z" fill={WINE} />
      </Part>
      <Part d="M38 66L20 62l3 6l-6 5l20-1z" fill={WINE} depth={1.5} />
      <Limb d="M39 49L28 57l-4-12" fill={EMBER} width={7} />
      <Flat d="M20 46V35q3-3 6 0v5l3-2l-1 9z" fill={SKIN} />
      <Flat
        d={
          oval(41, 45, 2.4) +
          oval(45, 49, 2.4) +
          oval(50, 51, 2.4) +
          oval(55, 49, 2.4) +
          oval(58, 45, 2.4)
        }
        fill={WOOD}
      />
      <Flat d={oval(36, 30, 3, 4)} fill={SKIN} />
      <Part d={oval(50, 28, 14, 15)} fill={SKIN} depth={3} shine="M41 21q2-4 6-5" />
      <Line d="M46 31q3 2 6 0M57 31q2 2 5 0M45 26l7 1M57 27l5-1M52 38q3 1 5-1" />
      <Patch d={oval(54, 17, 1) + oval(54, 21, 1)} fill={RED} />
      <HeldWeapon item={item} x={75} y={59} />
      <Part d={oval(75, 59, 4.4)} fill={SKIN} depth={1.5} />
    </>
  );
}
