import type { VNode } from 'preact';
import { BothSides, Flat, Limb, Line, Part, Patch, Shade } from '../Drawing';
import { Glare } from '../features';
import {
  BONE,
  EMBER,
  FROST,
  GOLD,
  INK,
  IRON,
  MOSS,
  PINE,
  PINK,
  RED,
  SKIN,
  STEEL,
  STONE,
  TAN,
  WHITE,
  WOOD,
} from '../palette';
import { oval, star } from '../paths';

export function Bandit(): VNode {
  return (
    <>
      <Part
        d="M64 36l-1-9l5 2l4-4l1 9q19 4 17 20q-2 10-15 9q-14-4-11-27z"
        fill={TAN}
        depth={4}
        shine="M76 40l4 2"
      />
      <Flat d="M78 48l7 1l-1 7l-7-1z" fill={BONE} />
      <Limb d="M45 68l-9 6l-1 8M55 68l6 7l5 6" fill={IRON} width={8} />
      <Part d="M29 78h12l-1 11H22q1-5 8-6zM60 79l10-3l4 13H58l4-5z" fill={WOOD} depth={2} />
      <Limb d="M39 49l-8 10l-11-1" fill={PINE} width={7} />
      <Part d="M37 44h25l1 28l-13-2l-14 3z" fill={WOOD} depth={4}>
        <Flat d="M35 62h30v5H35z" fill={TAN} />
        <Line d="M45 54l5 5M50 54l-5 5" colour={BONE} width={1.2} />
      </Part>
      <Flat d="M44 61h7v7h-7z" fill={STEEL} />
      <Limb d="M61 48l8 9l-3-13" fill={PINE} width={7} />
      <Part
        d="M29 30Q31 11 47 9q13-1 24 7q-6 1-7 6q2 10-2 17l3 8l-9 5l-8-3l-10 3l-6-6l2-5q-5-5-5-11z"
        fill={PINE}
        depth={4}
        shine="M35 19q3-5 8-6"
      />
      <Part d={oval(66, 42, 4.5)} fill={SKIN} depth={1.5} />
      <Part d="M32 31q3-11 13-13q10 3 13 13l-3 9H35z" fill={SKIN} depth={0}>
        <Shade d="M30 16h30v11q-15-5-30 0z" />
      </Part>
      <Glare x={44} y={29} scale={0.9} iris={WHITE} />
      <Part d="M31 34q13-2 27 0q-2 11-15 18q-9-7-12-18z" fill={RED} shine="M36 37l4 0" />
      <Line d="M44 35l-3 9M49 40l-3 6" width={1} />
      <Part d="M15 52Q5 42 8 27q11 9 14 23z" fill={STEEL} depth={2} shine="M11 35l1 5" />
      <Limb d="M12 54l12-4M19 55l3 10" fill={GOLD} width={2.4} />
      <Part d={oval(20, 58, 4.5)} fill={SKIN} depth={1.5} />
    </>
  );
}

export function Sapper(): VNode {
  return (
    <>
      <Limb d="M48 72l-3 13M63 70l5 7l-1 8" fill={MOSS} width={5} />
      <Part d="M32 89q3-7 17-5v5zM56 89q3-7 16-5v5z" fill={MOSS} depth={2} />
      <Part d="M46 44h20q7 14 4 30l-6-2l-5 4l-13-4z" fill={RED} />
      <BothSides axis={57}>
        <Part d="M44 27q-8-7-18-8q3 17 18 19z" fill={MOSS} depth={2}>
          <Patch d="M42 30l-11-6q4 9 11 11z" fill={PINK} />
        </Part>
      </BothSides>
      <Part d="M41 30q0-15 16-15t16 15q1 19-17 20q-16-2-15-20z" fill={MOSS}>
        <Part d="M38 12h38v14q-19-5-38 0z" fill={WOOD} depth={0} />
      </Part>
      <Flat d={oval(50, 18, 5) + oval(62, 18, 5)} fill={GOLD} />
      <Flat d={oval(50, 18, 2.8) + oval(62, 18, 2.8)} fill={FROST} />
      <Flat d={oval(49, 31, 4.6) + oval(62, 31, 3.6)} fill={WHITE} />
      <Patch d={oval(47.5, 30.5, 1.5) + oval(60.8, 31, 1.2)} fill={INK} />
      <Flat d="M45 39q13 3 24-3q-2 11-13 11q-8 0-11-8z" fill={WHITE} />
      <Line d="M50 40.5l2 5.5l3-5l3 5.5l3-6.5l3 4l2-6" width={1} />
      <Flat d="M55 32l-6 6q5 2 8-1z" fill={MOSS} />
      <Limb d="M24 45q-2-8-9-8q-5-1-4-7" fill={BONE} width={2} />
      <Part d="M19 46l10-5l4 8l-10 5z" fill={STONE} depth={2} />
      <Part d={oval(35, 65, 20)} fill={IRON} depth={7} shine="M21 60q2-6 8-9" />
      <Limb d="M65 53q0 14-18 14" fill={MOSS} width={5.5} />
      <Part d="M48 63l-6-3q-4 0-2 3q-6 0-3 4q-3 4 3 4q2 4 9-1z" fill={MOSS} depth={1.5} />
      <Flat d="M14 63q7-2 7 2q3 3 0 4q1 5-6 3q-3-4-1-9z" fill={MOSS} />
      <Flat d={star(11, 25, { points: 8, outer: 10, inner: 5 })} fill={EMBER} />
      <Patch d={star(11, 25, { points: 8, outer: 6, inner: 3 })} fill={GOLD} />
    </>
  );
}
