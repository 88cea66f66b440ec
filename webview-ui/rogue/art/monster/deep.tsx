import type { VNode } from 'preact';
import { Flat, Limb, Line, Part, Patch } from '../Drawing';
import { Claw, Flame, Glare } from '../features';
import {
  BLUE,
  EMBER,
  FROST,
  GOLD,
  INK,
  IRON,
  LILAC,
  PINE,
  PINK,
  PLUM,
  RED,
  STEEL,
  TEAL,
  VIOLET,
  WHITE,
  WINE,
} from '../palette';
import { oval, sparkle, star } from '../paths';

export function Jelly(): VNode {
  return (
    <>
      <Limb d="M26 48q-8 10-2 18t-6 18M70 48q8 10 2 18t6 16" fill={LILAC} width={2.6} />
      <Limb
        d="M38 50q-6 10 0 19t-3 18M58 50q6 10 0 19t3 18M48 52q4 10 0 17t2 14"
        fill={PINK}
        width={4.5}
      />
      <Part
        d="M16 46Q14 10 48 9t32 37q-3 8-10 3q-5 8-12 2q-10 8-20 0q-7 6-12-2q-7 5-10-3z"
        fill={BLUE}
        depth={6}
        shine="M24 32q2-10 12-16"
      >
        <Patch d={oval(48, 25, 15, 9)} fill={FROST} opacity={0.55} />
      </Part>
      <Glare x={45} y={38} scale={1.2} iris={FROST} />
      <Flat d="M10 50L3 65h6l-3 13l11-18h-6l4-10zM88 20l-6 13h5l-2 11l9-15h-5l4-9z" fill={GOLD} />
    </>
  );
}

export function Eel(): VNode {
  return (
    <>
      <Flat
        d="M50 14l14-2l-2 7l12 4l-7 6l7 11l-11-1l-4 10zM56 64l8-9l3 8l10-6l-1 10l14-9l-3 14z"
        fill={EMBER}
      />
      <Limb
        d="M38 26q24-2 20 16q-3 8-16 14q-14 8-8 20q8 12 28 4q16-6 26-16"
        fill={TEAL}
        width={13}
      />
      <Line d="M52 38q-2 6-13 11q-17 11-11 28" colour={FROST} width={2.5} />
      <Flat d="M8 28l28-2v12l-24 6z" fill={WINE} />
      <Part d="M11 44l22-9l4-5l9 4q-8 14-32 14z" fill={TEAL} depth={2} />
      <Part
        d="M4 24q10-13 28-12q14 2 16 14q-2 8-10 7l-8-4L7 30z"
        fill={TEAL}
        depth={3}
        shine="M16 18q6-3 11-3"
      />
      <Flat
        d="M9 30l2 6l3-6zM17 30l2 6l3-6.5zM25 29l2 4l2-4zM15 42l1-5l3 4zM22 39l2-4l2 3z"
        fill={WHITE}
      />
      <Flat d="M22 22l11-4q0 7-5 7z" fill={GOLD} />
      <Line d="M20 22l14-5M40 22q3 4 1 8M44 21q3 4 1 8" width={1.6} />
    </>
  );
}

export function Lamprey(): VNode {
  return (
    <>
      <Flat d="M62 26l14 0l-3 8l10 8l-8 4l5 14l-12-4z" fill={PINK} />
      <Limb d="M34 38q32-6 32 20q0 16-14 20q-4 6 12 6q16 0 24-10" fill={PLUM} width={17} />
      <Patch
        d={oval(56, 36, 1.6) + oval(62, 41, 1.6) + oval(66, 48, 1.6) + oval(67, 55, 1.6)}
        fill={INK}
      />
      <Part d={oval(30, 40, 24, 26)} fill={VIOLET} depth={5} shine="M13 30q3-8 10-11" />
      <Flat d={oval(27, 42, 17, 19)} fill={PINK} />
      <Flat d={oval(27, 42, 13, 15)} fill={WHITE} />
      <Patch d={star(27, 42, { points: 10, outer: 14.5, inner: 7.5 })} fill={WINE} />
      <Flat d={oval(27, 42, 4, 5)} fill={INK} />
      <Flat d="M38 20l10-1q-1 6-5 6z" fill={GOLD} />
      <Flat d="M20 62q5 9 1 11q-5-1-1-11z" fill={RED} />
    </>
  );
}

export function Wisp(): VNode {
  return (
    <>
      <Flame x={14} y={40} fill={TEAL} core={FROST} scale={0.7} />
      <Flame x={83} y={72} fill={TEAL} core={FROST} scale={0.8} />
      <Part
        d="M46 80Q22 78 22 54q0-12 7-22l4 8q0-22 22-34q-4 16 8 24l5-8q12 16 7 34q-3 14-16 20q6 6 13 6q-12 8-26-2z"
        fill={TEAL}
        depth={5}
      >
        <Patch
          d="M46 74q-17-1-17-19q0-8 4-12l4 5q0-14 11-24q0 14 11 20l5-5q10 30-18 35z"
          fill={FROST}
        />
        <Patch d={oval(45, 58, 12, 13)} fill={WHITE} />
      </Part>
      <Patch
        d="M33 50l10 4q-1 6-6 5t-4-9zM58 50l-11 4q1 6 7 5t4-9zM39 66l3 2l3-2l3 2l4-3q-2 8-7 7t-6-6z"
        fill={INK}
      />
      <Patch d={sparkle(80, 16, 4) + sparkle(12, 68, 3.5)} fill={FROST} />
    </>
  );
}

export function Siren(): VNode {
  return (
    <>
      <Part
        d="M34 16q16-14 28 2q6 18 16 26q-6 8-14 4q2 8 6 12q-18 2-24-12z"
        fill={PINE}
        depth={4}
      />
      <Part d="M20 89q0-16 16-16h26q14 2 14 16z" fill={IRON} depth={4} />
      <Part d="M72 66l2-20l8 9l12-3q-2 14-16 20z" fill={FROST} depth={2} />
      <Part
        d="M36 56h20q4 14 18 8l5 7q-12 16-32 10q-16-6-11-25z"
        fill={TEAL}
        depth={4}
        shine="M39 64q0 6 3 9"
      />
      <Line d="M44 66q3 3 6 0M48 73q3 3 6 0M57 73q3 3 6 0" width={1} />
      <Limb d="M38 42L26 50l-10-6" fill={STEEL} width={4} />
      <Claw x={17} y={45} turn={-50} fill={STEEL} scale={0.8} />
      <Part d="M37 38h19l-1 20q-9 4-18 0z" fill={STEEL} depth={2}>
        <Flat d="M34 43h24v8q-12 3-24 0z" fill={VIOLET} />
      </Part>
      <Limb d="M55 42l7 14l-4 8" fill={STEEL} width={4} />
      <Part d={oval(44, 25, 12, 13)} fill={STEEL} depth={2} />
      <Part d="M30 26q-1-18 16-17q14 1 12 22q-6-6-8-14q-8 7-20 9z" fill={PINE} depth={2} />
      <Glare x={42} y={27} scale={0.75} iris={FROST} />
      <Flat d={oval(41, 34, 2.4, 2.8)} fill={WINE} />
      <Flat d={star(55, 14, { points: 5, outer: 6, inner: 3 })} fill={EMBER} />
      <Flat d={oval(11, 28, 3.2, 2.6) + oval(20, 16, 3.2, 2.6)} fill={GOLD} />
      <Limb d="M13.5 28V17M22.5 16V6l4 2" fill={GOLD} width={1} />
    </>
  );
}

export function Angler(): VNode {
  return (
    <>
      <Part d="M74 54l18-18q-4 20 2 40z" fill={TEAL} depth={2} />
      <Flat d="M48 28l10-10l2 11l12-6l-2 14l8 0l-6 10z" fill={TEAL} />
      <Limb d="M42 30Q36 4 18 8q-6 2-7 9" fill={IRON} width={2} />
      <Patch d={oval(11, 22, 10)} fill={GOLD} opacity={0.35} />
      <Part d={oval(11, 22, 5.5)} fill={GOLD} depth={1.5} shine="M9 21l1-1" />
      <Part
        d="M14 46q10-20 32-19q28 2 34 30q-6 26-36 27Q20 84 10 66z"
        fill={PLUM}
        depth={6}
        shine="M28 36q5-4 12-5"
      />
      <Flat d="M13 46q16 0 36 12q-14 16-38 9z" fill={WINE} />
      <Flat
        d="M14 46l3 12l4-11zM24 48l3 11l4-9zM34 51l2 9l5-6zM11 67l2-11l5 12zM21 69l3-10l4 10zM32 68l3-7l3 5z"
        fill={WHITE}
      />
      <Flat d={oval(44, 43, 6)} fill={FROST} />
      <Patch d={oval(42.5, 43.5, 1.8)} fill={INK} />
      <Line d="M36 39l15-3" width={2.2} />
      <Part d="M56 60l16-4l-3 7l3 8z" fill={TEAL} depth={2} />
    </>
  );
}
