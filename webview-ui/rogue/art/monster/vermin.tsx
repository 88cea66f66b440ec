import type { VNode } from 'preact';
import { Flat, Limb, Line, Part, Place } from '../Drawing';
import { Claw, Glare } from '../features';
import { BONE, IRON, LIME, PINK, PLUM, RED, STONE, TAN, WHITE, WINE, WOOD } from '../palette';
import { oval } from '../paths';

export function Rat({ fill }: { fill: string }): VNode {
  return (
    <>
      <Limb d="M16 4q14 2 13-10q0-6 5-7" fill={PINK} width={2} />
      <Limb d="M-6 8l-2 5h-3M9 8l1 5h-3" fill={PINK} width={2} />
      <Part
        d="M-22 2q6-10 14-10q10-8 20-2q9 7 4 16q-4 5-16 4q-14 0-22-8z"
        fill={fill}
        depth={3}
        shine="M2-9q4-1 7 1"
      />
      <Part d={oval(-7, -10, 4.5, 5)} fill={PINK} depth={1} />
      <Flat d={oval(-22, 2, 2)} fill={PINK} />
      <Flat d="M-16-2l6-2q0 4-3 4z" fill={RED} />
      <Flat d="M-19 5l1 4l2-3z" fill={WHITE} />
    </>
  );
}

export function RatSwarm(): VNode {
  return (
    <>
      <Place x={52} y={34} turn={14} scale={1.05}>
        <Rat fill={STONE} />
      </Place>
      <Place x={66} y={56} turn={-8} scale={0.9}>
        <Rat fill={WOOD} />
      </Place>
      <Place x={30} y={55} turn={10}>
        <Rat fill={IRON} />
      </Place>
      <Place x={66} y={77} scale={0.9}>
        <Rat fill={STONE} />
      </Place>
      <Place x={28} y={76} scale={1.05}>
        <Rat fill={TAN} />
      </Place>
    </>
  );
}

export function Ghoul(): VNode {
  return (
    <>
      <Limb d="M58 64l12 8l-4 14h-7M48 66l-6 8l4 13h-8" fill={STONE} width={5.5} />
      <Limb d="M56 42l14 14l-2 12" fill={STONE} width={5} />
      <Claw x={68} y={66} turn={175} fill={STONE} scale={0.9} />
      <Part
        d="M34 40q10-16 26-8q12 8 6 34l-20 4q-2-14-12-18z"
        fill={STONE}
        depth={5}
        shine="M52 33q5 0 8 3"
      />
      <Line d="M50 46l9-1M51 51l9-1M52 56l8-1" />
      <Part d="M44 62l23-3l3 14l-6-3l-4 9l-5-7l-6 5z" fill={PLUM} depth={2} />
      <Limb d="M42 48L28 62l-13-2" fill={STONE} width={5} />
      <Claw x={16} y={60} turn={-80} fill={STONE} />
      <Flat d="M44 24l16-9l-9 18z" fill={STONE} />
      <Part
        d="M17 28q1-16 17-16q15 1 15 17q0 12-7 16l-4 9q-10 3-15-2l-1-10q-5-5-5-14z"
        fill={STONE}
        depth={3}
        shine="M23 21q3-5 8-5"
      />
      <Glare x={31} y={29} iris={LIME} />
      <Flat d="M22 39q10 3 19-1l-4 13q-7 2-12-1z" fill={WINE} />
      <Flat d="M23 39l2.5 6l2.5-5l3 5l2.5-5l3 4l2-5z" fill={BONE} />
      <Line d="M33 12l3-7M39 13l6-5M27 13l-1-6" />
    </>
  );
}
