import type { VNode } from 'preact';
import { BothSides, Flat, Limb, Line, Part, Patch, Place } from '../Drawing';
import {
  BLUE,
  EMBER,
  FROST,
  GOLD,
  INK,
  IRON,
  LIME,
  STEEL,
  STONE,
  TAN,
  WHITE,
  WOOD,
} from '../palette';
import { oval, sparkle } from '../paths';

export function Buckler(): VNode {
  return (
    <>
      <Part d={oval(48, 48, 40)} fill={STEEL} depth={4}>
        <Part d={oval(48, 48, 32)} fill={BLUE} depth={4} />
      </Part>
      <Flat d={oval(48, 23, 3) + oval(48, 73, 3) + oval(23, 48, 3) + oval(73, 48, 3)} fill={GOLD} />
      <Part d={oval(48, 48, 14)} fill={GOLD} depth={4} shine="M40 46q1-5 6-6" />
    </>
  );
}

export function Bell(): VNode {
  return (
    <>
      <Limb d={oval(48, 14, 7)} fill={WOOD} width={4} />
      <Part d={oval(48, 80, 9)} fill={IRON} depth={2} />
      <Part
        d="M10 76q12-10 13-32q2-26 25-26t25 26q1 22 13 32z"
        fill={GOLD}
        depth={7}
        shine="M31 44q1-12 8-17"
      >
        <Flat d="M10 60h76v7H10z" fill={EMBER} />
      </Part>
    </>
  );
}

export function Anchor(): VNode {
  return (
    <>
      <Limb d="M48 26v56M30 36h36M16 60q6 24 32 24t32-24" fill={IRON} width={8} />
      <Limb d={oval(48, 16, 8)} fill={IRON} width={5} />
      <BothSides>
        <Part d="M6 68l6-22l18 15z" fill={STEEL} depth={2} />
      </BothSides>
    </>
  );
}

export function Mirror(): VNode {
  return (
    <>
      <Limb d="M40 62L26 88" fill={STEEL} width={8} />
      <Part d={oval(54, 36, 28, 31)} fill={STEEL} depth={3} />
      <Part d={oval(54, 36, 20, 23)} fill={FROST} depth={0}>
        <Patch d="M34 44l30-32l6 4l-32 36zM46 58l28-30v8L52 60z" fill={WHITE} />
      </Part>
    </>
  );
}

export function Anvil(): VNode {
  return (
    <>
      <Part
        d="M4 32h24v-6h62v16Q68 46 66 58q0 12 14 16v12H26V74q14-4 14-16q0-6-10-8Q10 48 4 32z"
        fill={IRON}
        depth={5}
        shine="M34 32h30"
      />
      <Flat d={sparkle(60, 13, 11)} fill={GOLD} />
    </>
  );
}

export function Horseshoe(): VNode {
  return (
    <>
      <Limb d="M28 14Q8 48 22 70q26 26 52 0q14-22-6-56" fill={STEEL} width={14} />
      <Patch
        d={
          oval(22, 32, 2.4) +
          oval(19, 52, 2.4) +
          oval(29, 73, 2.4) +
          oval(67, 73, 2.4) +
          oval(77, 52, 2.4) +
          oval(74, 32, 2.4)
        }
        fill={INK}
      />
      <Flat d={sparkle(48, 42, 13)} fill={LIME} />
    </>
  );
}

export function Bolas(): VNode {
  return (
    <>
      <Limb d="M22 66Q24 30 48 20q22 4 28 40M48 20q-4 20 2 50" fill={TAN} width={4} />
      <Flat d={oval(48, 19, 6)} fill={WOOD} />
      <Part d={oval(19, 66, 13)} fill={IRON} depth={4} />
      <Part d={oval(78, 58, 13)} fill={IRON} depth={4} />
      <Part d={oval(50, 78, 13)} fill={STONE} depth={4} />
    </>
  );
}

export function Chain(): VNode {
  return (
    <>
      <Place x={25} y={71} turn={45}>
        <Limb d="M-9-9q0-10 9-10t9 10V9q0 10-9 10T-9 9z" fill={IRON} width={7} />
      </Place>
      <Place x={71} y={25} turn={45}>
        <Limb d="M-9-9q0-10 9-10t9 10V9q0 10-9 10T-9 9z" fill={IRON} width={7} />
      </Place>
      <Limb d="M35 61l26-26" fill={GOLD} width={9} />
    </>
  );
}

export function IronCrown(): VNode {
  return (
    <>
      <Part
        d="M14 78L6 24l22 20l20-34l20 34l22-20l-8 54q-34 10-68 0z"
        fill={IRON}
        depth={6}
        shine="M18 48l2 14"
      >
        <Flat d="M8 68q40 10 80 0v20H8z" fill={STONE} />
      </Part>
      <Part d="M48 42l9 12l-9 12l-9-12z" fill={FROST} depth={2} />
    </>
  );
}

export function Mail(): VNode {
  return (
    <>
      <Part d="M32 12q16 12 32 0l26 16l-10 22l-10-5v42H26V45l-10 5L6 28z" fill={GOLD} depth={6} />
      <Line
        d="M32 40q4 5 8 0q4 5 8 0q4 5 8 0q4 5 8 0M32 54q4 5 8 0q4 5 8 0q4 5 8 0q4 5 8 0"
        width={2}
      />
      <Flat d="M26 68h44v8H26z" fill={WOOD} />
    </>
  );
}

export function Scales(): VNode {
  return (
    <>
      <Limb d="M48 14v68M16 24h64" fill={WOOD} width={5} />
      <Part d="M30 90q2-12 18-12t18 12z" fill={WOOD} depth={2} />
      <BothSides>
        <Line d="M18 26L6 54M18 26l12 28" width={2} />
        <Part d="M3 54h30q-2 14-15 14T3 54z" fill={GOLD} depth={3} />
      </BothSides>
      <Flat d={oval(48, 20, 7)} fill={GOLD} />
    </>
  );
}
