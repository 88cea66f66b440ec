import type { VNode } from 'preact';
import { BothSides, Flat, Limb, Line, Part, Patch, Shade } from '../Drawing';
import { Claw, Flame, Glare, Skull } from '../features';
import {
  BONE,
  FROST,
  GOLD,
  INK,
  LILAC,
  PLUM,
  RED,
  STEEL,
  STONE,
  VIOLET,
  WHITE,
  WINE,
  WOOD,
} from '../palette';
import { oval, sparkle } from '../paths';

export function Skeleton(): VNode {
  return (
    <>
      <Limb d="M45 69l-8 8l2 10h-7M55 69l5 8l3 10h-6" fill={BONE} width={3.4} />
      <Flat d={oval(37, 77, 3) + oval(60, 77, 3)} fill={BONE} />
      <Limb d="M39 46l-8 11l-11 1M61 46l9 9M50 42v24" fill={BONE} width={3.4} />
      <Part d="M37 45q13-5 26 0q1 13-6 16l-7-3l-7 3q-7-3-6-16z" fill={BONE} depth={2} />
      <Line d="M38 49.5l8 1M62 49.5l-9 1M40 55l6-.5M60 55l-7-.5" width={2} />
      <Part d="M40 64h20l1 9l-5-2l-3 8l-4-6l-5 3l-1-5l-4 1z" fill={RED} depth={2} />
      <Flat d="M39 63h22v4H39z" fill={WOOD} />
      <Skull x={48} y={24} turn={-7} scale={1.1} />
      <Part d={oval(71, 60, 13, 14)} fill={STONE} depth={2}>
        <Part d={oval(71, 60, 10, 11)} fill={WOOD} />
        <Line d="M67 50v20M75 50v20" width={1} />
      </Part>
      <Part d={oval(71, 60, 4)} fill={STEEL} depth={1.5} />
      <Limb d="M19 54l2 12" fill={WOOD} width={3} />
      <Part
        d="M16 52Q3 34 11 12q3 8 11 13l-1 7l-3 2l3 2l2 15z"
        fill={STEEL}
        shine="M12 23q-1 6 0 10"
      />
      <Limb d="M12 54l14-3" fill={GOLD} width={2.6} />
      <Part d={oval(20, 59, 4)} fill={BONE} depth={1.5} />
    </>
  );
}

export function Wraith(): VNode {
  return (
    <>
      <Part
        d="M38 34h28q8 18 12 26t14 8q-7 7-16 3q2 8 9 12q-13 2-20-7q-2 6 1 11q-11-2-15-11l-6 7q-10-18-7-49z"
        fill={STONE}
        depth={6}
      >
        <Patch
          d="M30 66q6 6 11-1q5 9 12 2q7 5 11-3q8 3 13-6l20 6v26H30z"
          fill={FROST}
          opacity={0.75}
        />
      </Part>
      <Line d="M50 54q1 10 5 17M61 54q3 10 8 16" />
      <Claw x={23} y={51} turn={-62} fill={BONE} />
      <Part d="M41 39q-8 8-19 7q-2 10 2 21l4-6l4 6l3-7l8-2z" fill={STONE} />
      <Claw x={79} y={41} turn={12} fill={BONE} />
      <Part d="M63 37q9 6 20 3q4 10 0 20l-4-5l-4 5l-3-6l-8-2z" fill={STONE} />
      <Part
        d="M32 30Q33 9 52 6q12-2 22 5q-8 0-9 5q5 10 3 20l3 7l-9 1l-3 6l-8-3l-8 4l-3-6l-8-2l3-6z"
        fill={STEEL}
        depth={4}
        shine="M38 18q3-6 9-8"
      />
      <Patch d="M36 32q2-12 11-16q11 5 13 16q-3 10-13 11q-9-2-11-11z" fill={INK} />
      <Patch
        d="M38 27l7 3q-1 4-4 3t-3-6zM56 27l-8 3q1 4 5 3t3-6zM44 37l2-1l3 1l-2.5 4z"
        fill={FROST}
      />
      <Flame x={12} y={37} fill={VIOLET} core={LILAC} scale={1.1} />
      <Patch d={sparkle(25, 15, 4) + sparkle(12, 62, 3)} fill={LILAC} />
    </>
  );
}

export function Vampire(): VNode {
  return (
    <>
      <BothSides>
        <Part d="M48 40L28 42L6 32q-4 22 3 42q6-5 10 7q7-4 11 5q8-4 18-1z" fill={PLUM} depth={2}>
          <Part d="M48 46l-20 1l-18-8q-3 20 3 37l18 14h17z" fill={RED} depth={0} />
          <Shade d="M40 46L27 88h21V46z" />
          <Line d="M27 48l-8 32" width={1} />
        </Part>
        <Part d="M41 68h7l-1 21H35q1-4 6-5z" fill={PLUM} depth={2} />
        <Limb d="M39 47q-12 2-25-8" fill={PLUM} width={6} />
        <Claw x={14} y={38} turn={-35} scale={0.9} fill={STEEL} mirrored />
        <Part d="M46 46L31 40L24 17l20 11z" fill={RED} depth={2} />
      </BothSides>
      <Part d="M37 43h22l-2 19l2 11l-11-4l-11 4l2-11z" fill={PLUM} />
      <Flat d="M42 43h12l-6 19z" fill={WHITE} />
      <Flat d="M48 46l3 4l-3 4l-3-4z" fill={RED} />
      <Patch d={oval(48, 65, 1.2)} fill={GOLD} />
      <BothSides>
        <Flat d="M37 26l-8-6q1 10 8 13z" fill={STEEL} />
      </BothSides>
      <Part d="M35 22q0-14 13-14t13 14q1 16-13 23q-14-7-13-23z" fill={STEEL} depth={2.5}>
        <Part
          d="M33 27V6h30v21q-4-4-6-11q-6 1-9.5 7Q44 17 39 16q-2 7-6 11z"
          fill={PLUM}
          depth={0}
          shine="M40 13q3-2 6-2"
        />
      </Part>
      <Glare x={47.5} y={27} scale={0.9} iris={RED} />
      <Flat d="M41 34q7 3 13-1q-2 7-7 7t-6-6z" fill={WINE} />
      <Patch d="M42 35l1.7 6l1.6-5.3zM49.7 35.5l1.6 5.5l1.7-6.7z" fill={WHITE} />
    </>
  );
}
