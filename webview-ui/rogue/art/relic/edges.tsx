import type { VNode } from 'preact';
import { Flat, Limb, Line, Part, Patch, Place, Shade } from '../Drawing';
import {
  BONE,
  FROST,
  GOLD,
  INK,
  IRON,
  PINE,
  PLUM,
  RED,
  STEEL,
  STONE,
  WHITE,
  WINE,
  WOOD,
} from '../palette';
import { oval, sparkle, star } from '../paths';

export function Hook(): VNode {
  return (
    <>
      <Limb d="M58 22v38q0 24-22 24T16 58" fill={STEEL} width={8} />
      <Part d="M10 64l4-30l18 26l-10-2z" fill={STEEL} depth={2} />
      <Limb d={oval(58, 14, 8)} fill={IRON} width={5} />
      <Part d="M79 52q9 12 9 17a9 8 0 0 1-18 0q0-5 9-17z" fill={RED} depth={3} />
    </>
  );
}

export function Caltrops(): VNode {
  return (
    <>
      <Place x={68} y={34} turn={20} scale={0.8}>
        <Part d="M0-30L6-5l24 17L3 8l-7 18l-3-19l-23 3L-6-5z" fill={STEEL} depth={3} />
        <Flat d={oval(0, 1, 4)} fill={IRON} />
        <Patch d="M0-29l3 12h-6z" fill={RED} />
      </Place>
      <Place x={38} y={60} turn={-8} scale={1.15}>
        <Part d="M0-30L6-5l24 17L3 8l-7 18l-3-19l-23 3L-6-5z" fill={STEEL} depth={3} />
        <Flat d={oval(0, 1, 4)} fill={IRON} />
        <Patch d="M0-29l3 12h-6z" fill={RED} />
      </Place>
    </>
  );
}

export function Leeches(): VNode {
  return (
    <>
      <Part
        d="M28 22h40q12 8 12 22v34q0 12-12 12H28q-12 0-12-12V44q0-14 12-22z"
        fill={FROST}
        depth={5}
        shine="M23 48v16"
      />
      <Limb d="M32 44q14 4 6 16t8 18" fill={WINE} width={8} />
      <Limb d="M64 40q-10 10 0 18t-2 20" fill={PLUM} width={8} />
      <Part d="M24 8h48v15H24z" fill={WOOD} depth={3} />
    </>
  );
}

export function Wreath(): VNode {
  return (
    <>
      <Flat d={star(48, 48, { points: 11, outer: 45, inner: 27 }) + oval(48, 48, 24)} fill={BONE} />
      <Limb d={oval(48, 48, 29)} fill={PINE} width={11} />
      <Line d="M24 34q16-2 20-18M56 17q2 14 20 18M79 52q-14 4-16 22M46 80q-6-14-26-16" width={2} />
      <Part d={oval(68, 70, 10)} fill={RED} depth={3} />
      <Part d={oval(26, 27, 7)} fill={RED} depth={2} />
    </>
  );
}

export function Salt(): VNode {
  return (
    <>
      <Part d="M20 54L46 12l30 42z" fill={WHITE} depth={6} />
      <Flat d="M66 20l9-4l4 9l-9 4zM16 26l8 2l-2 8l-8-2z" fill={WHITE} />
      <Part
        d="M8 50h80q-2 26-24 32v7H32v-7Q10 76 8 50z"
        fill={WINE}
        depth={6}
        shine="M18 58q2 7 7 12"
      />
    </>
  );
}

export function Razor(): VNode {
  return (
    <>
      <Part d="M62 62L8 22q2-12 16-14l44 38z" fill={STEEL} depth={0}>
        <Patch d="M4 20l56 44l3-6L9 14z" fill={WHITE} />
      </Part>
      <Limb d="M70 56Q46 82 14 82" fill={WINE} width={12} />
      <Limb d="M64 52l22 14" fill={STEEL} width={5} />
      <Flat d={oval(69, 57, 3.4)} fill={GOLD} />
    </>
  );
}

export function Lancet(): VNode {
  return (
    <>
      <Part d="M88 8Q84 38 56 50l-10-10Q58 12 88 8z" fill={STEEL} depth={0}>
        <Shade d="M88 8L50 46l20 10z" />
      </Part>
      <Limb d="M48 48L14 82" fill={GOLD} width={10} />
      <Line d="M34 54l8 8M26 62l8 8" />
      <Part d="M74 56q9 12 9 17a9 8 0 0 1-18 0q0-5 9-17z" fill={RED} depth={3} />
    </>
  );
}

export function RedMoon(): VNode {
  return (
    <>
      <Part
        d="M58 8A41 41 0 1 0 88 62A33 33 0 0 1 58 8z"
        fill={RED}
        depth={6}
        shine="M17 44q1-12 10-21"
      >
        <Patch d={oval(28, 58, 6) + oval(48, 77, 5) + oval(30, 36, 3.5)} fill={WINE} />
      </Part>
      <Flat d={sparkle(74, 30, 12)} fill={GOLD} />
    </>
  );
}

export function Whetstone(): VNode {
  return (
    <>
      <Part d="M6 58l56-26l28 14v16L36 88L6 74z" fill={IRON} depth={4}>
        <Flat d="M6 58l56-26l28 14l-54 26z" fill={STONE} />
      </Part>
      <Line d="M36 72v16" />
      <Flat d={sparkle(36, 28, 22) + sparkle(70, 16, 10)} fill={GOLD} />
    </>
  );
}

export function Needle(): VNode {
  return (
    <>
      <Part d="M10 88L64 14q12-10 19-2t-3 19z" fill={BONE} depth={3} />
      <Flat d="M66 27l7-9q5-2 4 4l-8 8z" fill={INK} />
      <Limb d="M72 24q20 20-2 32t6 30" fill={RED} width={4} />
    </>
  );
}

export function Crossbow(): VNode {
  return (
    <>
      <Limb d="M20 20l18 38l38 18" fill={BONE} width={2} />
      <Limb d="M14 82l52-52" fill={WOOD} width={11} />
      <Limb d="M20 18Q78 18 78 76" fill={IRON} width={8} />
      <Limb d="M40 56l38-38" fill={GOLD} width={4} />
      <Flat d="M90 6l-6 22l-16-16z" fill={STEEL} />
    </>
  );
}

export function Nail(): VNode {
  return (
    <>
      <Part d="M56 22l16 12l-50 52l-10 4l2-10z" fill={IRON} depth={3}>
        <Patch d="M8 70l26-6l4 10l-26 20z" fill={RED} />
      </Part>
      <Part d="M46 16l10-12l34 26l-10 13z" fill={STONE} depth={3} shine="M56 11l10 8" />
      <Part d="M66 58q9 12 9 17a9 8 0 0 1-18 0q0-5 9-17z" fill={RED} depth={3} />
    </>
  );
}

export function Pickaxe(): VNode {
  return (
    <>
      <Limb d="M16 84l50-56" fill={WOOD} width={8} />
      <Part
        d="M20 12q38-8 54 10q16 14 14 52Q76 46 62 34Q48 20 20 12z"
        fill={STEEL}
        depth={4}
        shine="M44 14q10 1 18 5"
      />
      <Part d="M54 80l6-14l14 2l6 14l-12 8z" fill={GOLD} depth={3} />
    </>
  );
}
