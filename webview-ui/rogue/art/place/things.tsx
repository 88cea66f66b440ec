import type { VNode } from 'preact';
import { BothSides, Flat, Limb, Line, Part, Patch, Place } from '../Drawing';
import { Flame } from '../features';
import {
  BLUE,
  BONE,
  FROST,
  GOLD,
  INK,
  IRON,
  LILAC,
  PINE,
  RED,
  STEEL,
  STONE,
  TAN,
  VIOLET,
  WHITE,
  WINE,
  WOOD,
} from '../palette';
import { oval, sparkle } from '../paths';

export function Altar(): VNode {
  return (
    <>
      <Part d="M26 56h44v24H26z" fill={STONE} depth={4} />
      <Part d="M16 78h64v11H16z" fill={IRON} depth={3} />
      <Part d="M12 44h72v14H12z" fill={STONE} depth={3} />
      <Flat d="M34 44h22v20q-4 5-6-2q-2-8-5 8q-5 4-5-10q-6 0-6-6z" fill={RED} />
      <BothSides>
        <Flat d="M17 32h7v12h-7z" fill={BONE} />
        <Flame x={20.5} y={31} scale={0.55} />
      </BothSides>
      <Part d="M48 12l10 13l-10 15l-10-15z" fill={RED} depth={3} shine="M43 24l3-5" />
    </>
  );
}

export function Fountain(): VNode {
  return (
    <>
      <BothSides>
        <Limb d="M48 30Q44 6 32 12T22 62" fill={FROST} width={3.4} />
      </BothSides>
      <Part d="M42 40h12v30H42z" fill={STONE} depth={3} />
      <Part d="M28 32h40q-2 14-20 14T28 32z" fill={STEEL} depth={3} />
      <Flat d={oval(48, 68, 38, 7)} fill={BLUE} />
      <Part d="M8 68q40 12 80 0l-6 20H14z" fill={STONE} depth={4} />
      <Flat d={oval(30, 68, 5, 3) + oval(64, 69, 5, 3)} fill={GOLD} />
    </>
  );
}

export function Chest(): VNode {
  return (
    <>
      <Part d="M14 52h64v36H14z" fill={WOOD} depth={5} />
      <Part d="M14 52q0-26 18-26h28q18 0 18 26z" fill={WOOD} depth={4} shine="M20 44q1-8 7-12" />
      <Flat d="M24 28h7v60h-7zM61 28h7v60h-7z" fill={GOLD} />
      <Part d="M39 46h14v18H39z" fill={GOLD} depth={2} />
      <Patch d="M44 51h4v8h-4z" fill={INK} />
      <Limb d="M48 60q22 6 42-30" fill={RED} width={1.4} />
      <Flat d="M92 20l-8 8l10 4z" fill={STEEL} />
    </>
  );
}

export function Tome(): VNode {
  return (
    <>
      <Part d="M40 58h16v22l14 9H26l14-9z" fill={WOOD} depth={3} />
      <Part d="M8 36h80v26l-40 4l-40-4z" fill={WINE} depth={2} />
      <BothSides>
        <Part d="M48 34Q32 22 12 28v28q20-4 36 6z" fill={BONE} depth={2} />
        <Line d="M19 37q12-2 22 3M19 45q12-2 22 3" colour={WINE} width={1.6} />
      </BothSides>
      <Flame x={48} y={26} fill={VIOLET} core={LILAC} />
      <Patch d={sparkle(22, 14, 4) + sparkle(76, 12, 5)} fill={LILAC} />
    </>
  );
}

export function Stone(): VNode {
  return (
    <>
      <Part d="M42 26h12v40H42z" fill={WHITE} depth={3} />
      <Limb d="M48 8v16" fill={WINE} width={5} />
      <Limb d="M32 26h32" fill={GOLD} width={5} />
      <Part d="M10 88l8-22l18-10h26l18 12l6 20z" fill={STONE} depth={6} shine="M24 68l10-6" />
      <Limb d="M26 62q30-4 28-16T42 34t12-18" fill={PINE} width={2} />
      <Line d="M48 58l-4 10l6 8" />
      <Flat d={sparkle(74, 20, 8)} fill={GOLD} />
    </>
  );
}

function Toadstool({ fill }: { fill: string }): VNode {
  return (
    <>
      <Part d="M-6 0h12l3 28H-9z" fill={BONE} depth={2} />
      <Part d="M-22 2q2-24 22-24T22 2q-22 6-44 0z" fill={fill} depth={4}>
        <Patch d={oval(-8, -10, 4, 3) + oval(8, -13, 3.4, 2.6) + oval(12, -3, 3, 2)} fill={WHITE} />
      </Part>
    </>
  );
}

export function Mushrooms(): VNode {
  return (
    <>
      <Place x={66} y={42} turn={10} scale={0.95}>
        <Toadstool fill={LILAC} />
      </Place>
      <Place x={32} y={50} turn={-8} scale={1.3}>
        <Toadstool fill={RED} />
      </Place>
      <Place x={72} y={72} scale={0.6}>
        <Toadstool fill={RED} />
      </Place>
      <Patch d={sparkle(14, 14, 5) + sparkle(50, 10, 4)} fill={GOLD} />
    </>
  );
}

export function Pool(): VNode {
  return (
    <>
      <Part d={oval(48, 70, 43, 18)} fill={STONE} depth={3} />
      <Flat d={oval(48, 69, 35, 12)} fill={BLUE} />
      <Part
        d="M34 70q0-24 8-28q-6-4-5-12q2-11 11-11t11 11q1 8-5 12q8 4 8 28z"
        fill={FROST}
        depth={4}
      />
      <Patch d={oval(44, 30, 1.6, 2) + oval(52, 30, 1.6, 2)} fill={BLUE} />
      <Limb d="M36 52l-12-4l-4-26" fill={FROST} width={3.4} />
      <Line d="M22 70q26 12 52 0" colour={FROST} width={1.6} />
    </>
  );
}

export function Idol(): VNode {
  return (
    <>
      <Flat d="M14 2l5 18l5-18zM72 2l5 18l5-18z" fill={STEEL} />
      <Part d="M24 74h48l4 15H20z" fill={STONE} depth={3} />
      <Part d="M34 46h28l6 28H28z" fill={GOLD} depth={4} />
      <Part
        d="M30 14l8 4l10-10l10 10l8-4l-2 28q-16 14-32 0z"
        fill={GOLD}
        depth={4}
        shine="M36 24v4"
      />
      <Flat d={oval(41, 30, 3.4) + oval(55, 30, 3.4)} fill={RED} />
      <Line d="M41 40h14M36 58q12 10 24 0" width={2} />
    </>
  );
}

export function Bridge(): VNode {
  return (
    <>
      <BothSides>
        <Part d="M2 52h18l4 12l-8 10l2 15H2z" fill={STONE} depth={3} />
        <Limb d="M15 52V24" fill={WOOD} width={4} />
      </BothSides>
      <Limb d="M15 28q33 28 66 0" fill={TAN} width={2} />
      <Line d="M28 37v22M41 42v21M55 42v21M68 37v22" colour={TAN} width={1.6} />
      <Limb d="M18 54q12 8 22 9M56 63q12-1 22-9" fill={WOOD} width={5} />
      <Limb d="M46 66l5 14" fill={WOOD} width={4} />
    </>
  );
}

export function Rest(): VNode {
  return (
    <>
      <Part d="M44 72L68 22l24 50z" fill={TAN} depth={5} />
      <Flat d="M60 72l8-28l8 28z" fill={INK} />
      <Place x={-14} y={2}>
        <Limb d="M30 86l36-8M30 78l36 8" fill={WOOD} width={6} />
        <Flame x={48} y={78} scale={1.7} />
      </Place>
      <Patch d={sparkle(22, 22, 4) + sparkle(40, 12, 3)} fill={GOLD} />
    </>
  );
}
