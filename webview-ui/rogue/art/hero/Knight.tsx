import type { VNode } from 'preact';
import type { Item } from '../../../../src/games/rogue/items';
import { Flat, Limb, Line, Part, Patch, Shade } from '../Drawing';
import { BLUE, GOLD, INK, RED, STEEL, STONE, WHITE, WOOD } from '../palette';
import { oval } from '../paths';
import { HeldWeapon } from '../weapons';

export function Knight({ item }: { item: Item | null }): VNode {
  return (
    <>
      <Part d="M36 42Q16 54 9 83q8 4 13 0q8 6 18 1l16-38z" fill={RED} depth={5} />
      <Part d="M34 70h12l-2 19H28q0-5 5-7z" fill={STONE} />
      <Part d="M49 70h11l1 11q8 2 8 8H51z" fill={STONE} />
      <Limb d="M59 50l6 11l10 0" fill={STONE} width={7} />
      <Part d="M33 43h27l4 33l-12 2l-3-5l-3 5l-15-2z" fill={BLUE} depth={4}>
        <Shade d="M30 42h34v7q-16 6-34 0z" />
        <Flat d="M30 63q17 3 34 0v5q-17 3-34 0z" fill={WOOD} />
      </Part>
      <Flat d="M48 63h7v7.5h-7z" fill={GOLD} />
      <Part d="M55 45q11-5 14 8l-10 3z" fill={STEEL} depth={2} />
      <Part
        d="M49 16Q48 1 33 4Q20 7 17 24l6-4l-1 10q8-4 11-12z"
        fill={RED}
        shine="M27 11q4-4 9-4"
      />
      <Part
        d="M31 28q0-15 17-15q15 0 16 15l2 13q-14 11-35 1z"
        fill={STEEL}
        depth={4}
        shine="M35 24q1-6 7-7"
      >
        <Flat d="M51 11h5l2 16h-6z" fill={GOLD} />
        <Flat d="M36 25q15 3 30 0v10l-7 1v12h-9V36l-14-2z" fill={GOLD} />
        <Patch d="M39 28q13 2 27 0v4.5l-9.5 1V43h-4v-9.5L39 32z" fill={INK} />
        <Patch d={oval(48, 31, 1.6, 1.3) + oval(60, 30.8, 1.4, 1.3)} fill={WHITE} />
        <Line d="M41 38v2.5M45 39v2.5" />
      </Part>
      <Part d="M13 47q9 0 16-4q7 4 16 4v15q0 14-16 21q-16-7-16-21z" fill={STEEL} depth={2}>
        <Part
          d="M17 51q7 0 12-3q5 3 12 3v11q0 11-12 16.5Q17 73 17 62z"
          fill={BLUE}
          shine="M20 54v5"
        />
      </Part>
      <Part d="M29 51l3 8l7 3l-7 3l-3 10l-3-10l-7-3l7-3z" fill={GOLD} depth={1.5} />
      <HeldWeapon item={item} x={75} y={61} />
      <Part d={oval(75, 61, 5.5, 5)} fill={STEEL} depth={2} />
      <Line d="M76 59.5h4M76 62.5h4" width={1} />
    </>
  );
}
