import type { VNode } from 'preact';
import { Flat, Limb, Line, Part, Patch, Place } from '../Drawing';
import { Skull } from '../features';
import { Rat } from '../monster/vermin';
import { GOLD, INK, LIME, PINK, RED, STEEL, STONE, TAN, WHITE, WINE, WOOD } from '../palette';
import { oval } from '../paths';

export function RatKing({ phase }: { phase: number }): VNode {
  return (
    <>
      <Limb d="M72 80q22 4 18-18q-3-12 3-18" fill={PINK} width={3.5} />
      <Part d="M34 36q-16 22-16 51h64q2-34-18-53z" fill={phase > 0 ? RED : WINE} depth={6} />
      <Part d="M36 42q-10 20-5 44h34q8-24-3-46z" fill={STONE} depth={4}>
        <Patch d={oval(46, 70, 12, 17)} fill={STEEL} />
      </Part>
      <Flat d="M24 89q2-7 16-5v5zM48 89q2-7 16-5v5z" fill={PINK} />
      <Part d="M28 42q20 12 40-4l4 9q-22 18-47 4z" fill={WHITE} depth={2}>
        <Patch d={oval(34, 51, 1.3, 2) + oval(48, 52, 1.3, 2) + oval(62, 47, 1.3, 2)} fill={INK} />
      </Part>
      <Limb d="M14 88V42" fill={GOLD} width={3} />
      <Skull x={14} y={40} scale={0.5} glow={phase > 0 ? LIME : RED} />
      <Limb d="M34 58l-10 7l-8-3" fill={STONE} width={6} />
      <Flat d={oval(15, 62, 4)} fill={PINK} />
      <Part d={oval(62, 19, 10, 11)} fill={STONE} depth={2}>
        <Patch d={oval(62, 20, 6, 7)} fill={PINK} />
      </Part>
      <Part
        d="M20 30q8-4 14-11q10-8 22-1q10 9 3 20q-8 8-22 3q-11-2-17-11z"
        fill={STONE}
        depth={4}
        shine="M30 26l4-4"
      />
      <Flat d={oval(20, 30, 3)} fill={PINK} />
      <Flat d="M36 27l11-4q0 7-5 7z" fill={phase > 0 ? LIME : RED} />
      <Line d="M34 27l14-5M27 36q9 3 16 0M24 33l-9 1M25 35l-7 5" width={1.6} />
      <Flat d="M27 36l1 8l4-1v-6z" fill={WHITE} />
      <Part
        d="M35 17L31 3l8 6l5-8l5 8l8-5l-2 13q-10-3-20 0z"
        fill={GOLD}
        depth={2}
        shine="M36 10l1 3"
      />
      <Flat d={oval(44, 12, 2)} fill={RED} />
      <Place x={76} y={82} scale={0.55}>
        <Rat fill={WOOD} />
      </Place>
      {phase > 0 && (
        <Place x={30} y={83} scale={0.5}>
          <Rat fill={TAN} />
        </Place>
      )}
    </>
  );
}
