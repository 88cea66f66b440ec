import type { VNode } from 'preact';
import type { Item } from '../../../../src/games/rogue/items';
import { BothSides, Flat, Limb, Line, Part, Patch } from '../Drawing';
import { Glare } from '../features';
import { BLUE, BONE, EMBER, GOLD, IRON, SKIN, STONE, WHITE, WINE, WOOD } from '../palette';
import { oval } from '../paths';
import { HeldWeapon } from '../weapons';

export function Berserker({ item }: { item: Item | null }): VNode {
  return (
    <>
      <Limb d="M37 70l-6 11M54 70l5 11" fill={WINE} width={11} />
      <BothSides axis={45}>
        <Part d="M25 82h13v7H20q0-5 5-7z" fill={WOOD} depth={2} />
        <Flat d="M24 77h15l1 7l-4-2l-3 3l-3-3l-4 2l-4-1z" fill={BONE} />
      </BothSides>
      <Limb d="M63 44l5 15l9 2" fill={SKIN} width={11} />
      <Limb d="M26 43L14 54l3 10" fill={SKIN} width={12} />
      <Line d="M12 49l8 6M16 45l7 6" colour={BLUE} width={2} />
      <Part d="M24 38h43q0 17-6 29H30q-6-12-6-29z" fill={SKIN} depth={4} />
      <Line d="M30 53q5 3 10 1" />
      <Part d="M29 66h33l3 10l-7-2l-4 5l-5-3l-5 4l-5-4l-5 2l-2-4l-6 1z" fill={WOOD} />
      <Flat d="M28 62h35v7H28z" fill={IRON} />
      <Part d={oval(46, 66, 5.5)} fill={GOLD} depth={2} />
      <Part
        d="M46 24l-15 1l-5-3l-2 6l-8 1l2 5l-7 6l6 1l-2 6l7-2l3 5l4-5l6 3l22-2l6 2l2-4l8 1l-3-6l3-4l-7-3l-1-6z"
        fill={WOOD}
        shine="M23 33l5-3"
      />
      <Line d="M22 39l3-2M28 41l2-4" />
      <BothSides axis={48}>
        <Part d="M37 24Q22 21 26 4q3 11 13 11z" fill={BONE} depth={2} />
      </BothSides>
      <Part d="M35 23h27v17H35z" fill={SKIN} depth={2} />
      <Part
        d="M34 28l5 7q11-4 20-1l4-6q5 13-1 22l-3-2l-2 7l-3-2l-4 8l-5-8l-3 2l-3-7l-3 1q-5-9-2-21z"
        fill={EMBER}
        shine="M37 38l1 4"
      />
      <Part d="M42 46q0-8 8-8t8 8q-8-2-16 0z" fill={WHITE} depth={0}>
        <Line d="M46 38v8M50 38v8M54 38v8" width={0.9} />
      </Part>
      <Patch d="M36 25h26v7.5H36z" fill={BLUE} />
      <Glare x={50} y={29} iris={WHITE} mirrored />
      <Part d="M34 23q0-13 14-13t15 13l-10 2l-3 6l-3-6z" fill={STONE} shine="M39 19q1-4 5-5" />
      <Part d={oval(19, 67, 7, 6.5)} fill={SKIN} depth={2} />
      <Flat d="M9 58l14-3l1 6l-13 3z" fill={WOOD} />
      <Line d="M17 69v4M21 69v4" width={1.1} />
      <HeldWeapon item={item} x={78} y={61} />
      <Part d={oval(78, 61, 6.5)} fill={SKIN} depth={2} />
      <Line d="M79 59h5M79 63h5" width={1.1} />
    </>
  );
}
