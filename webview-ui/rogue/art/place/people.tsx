import type { VNode } from 'preact';
import { Flat, Limb, Line, Part, Patch, Place } from '../Drawing';
import { Flame, Skull } from '../features';
import {
  BLUE,
  BONE,
  FROST,
  GOLD,
  INK,
  IRON,
  LIME,
  MOSS,
  PINE,
  PINK,
  PLUM,
  RED,
  SKIN,
  STEEL,
  TEAL,
  WHITE,
  WINE,
  WOOD,
} from '../palette';
import { oval, sparkle, star } from '../paths';

export function Smith(): VNode {
  return (
    <>
      <Part d="M44 30h26q10 22 4 40q8 6 14 4q-10 14-30 6Q42 66 44 30z" fill={FROST} depth={5}>
        <Flat d="M48 40h18l2 26H48z" fill={TEAL} />
      </Part>
      <Limb d="M46 38L32 32l-4-12" fill={FROST} width={7} />
      <Limb d="M30 24L20 12" fill={WOOD} width={3} />
      <Part d="M8 14l14-11l7 9l-14 11z" fill={STEEL} depth={2} />
      <Part d={oval(57, 20, 11, 12)} fill={FROST} depth={3} />
      <Part d="M47 24q10 4 20 0q0 16-11 19q-9-5-9-19z" fill={WHITE} depth={2} />
      <Patch d={oval(52, 18, 1.6, 2) + oval(60, 18, 1.6, 2)} fill={INK} />
      <Part d="M4 62h44v8q-10 2-10 8l6 10H16l6-10q-2-8-18-16z" fill={IRON} depth={3} />
      <Flat d={sparkle(26, 54, 8)} fill={GOLD} />
    </>
  );
}

export function Gambler(): VNode {
  return (
    <>
      <Part d="M26 72q0-28 22-28t22 28z" fill={WINE} depth={4} />
      <Skull x={48} y={34} glow={GOLD} />
      <Part d="M36 20L38 3h22l1 17z" fill={PLUM} depth={3}>
        <Flat d="M34 13h30v5H34z" fill={RED} />
      </Part>
      <Limb d="M28 21h41" fill={PLUM} width={3} />
      <Part d="M8 70h80v18H8z" fill={PINE} depth={3} />
      <Place x={30} y={68} turn={18}>
        <Part d="M-8-8H8V8H-8z" fill={WHITE} depth={2} />
        <Patch d={oval(-4, -4, 1.5) + oval(0, 0, 1.5) + oval(4, 4, 1.5)} fill={INK} />
      </Place>
      <Flat
        d={oval(68, 70, 5, 3) + oval(68, 66, 5, 3) + oval(68, 62, 5, 3) + oval(78, 70, 5, 3)}
        fill={GOLD}
      />
    </>
  );
}

export function Collector(): VNode {
  return (
    <>
      <Part d="M52 20h34v52H52z" fill={WOOD} depth={4} />
      <Line d="M52 38h34M52 55h34" />
      <Flat d={oval(76, 31, 4.5)} fill={RED} />
      <Flat d="M70 53l6-12l6 12z" fill={FROST} />
      <Flat d={star(76, 64, { points: 5, outer: 6, inner: 3 })} fill={GOLD} />
      <Part d="M28 44h26q8 20 8 45H20q0-25 8-45z" fill={TEAL} depth={5} />
      <Part d={oval(44, 12, 7)} fill={STEEL} depth={2} />
      <Part d={oval(40, 30, 14, 15)} fill={SKIN} depth={3}>
        <Part d="M24 12h32v18q-8-10-16-9t-16 7z" fill={STEEL} depth={0} />
      </Part>
      <Flat d={oval(34, 32, 5)} fill={FROST} />
      <Patch d={oval(34, 32, 1.6) + oval(45, 32, 1.4)} fill={INK} />
      <Line d="M36 40q4 2 7 0" />
      <Limb d="M30 52l-8 10l-8-4" fill={TEAL} width={6} />
      <Flat d="M13 44l6 6l-6 7l-6-7z" fill={PINK} />
    </>
  );
}

export function Prisoner(): VNode {
  return (
    <>
      <Part d="M32 84q0-30 16-30t16 30z" fill={BLUE} depth={4} />
      <Part d={oval(48, 42, 12, 13)} fill={SKIN} depth={3} />
      <Part d="M37 45q11 5 22 0q0 16-11 18q-11-2-11-18z" fill={WHITE} depth={2} />
      <Patch d={oval(43, 39, 1.5, 2) + oval(53, 39, 1.5, 2)} fill={INK} />
      <Limb
        d="M20 84V40Q20 12 48 12t28 28v44M34 84V18M62 84V18M20 68h56M48 12V3"
        fill={IRON}
        width={3}
      />
      <Part d="M15 82h66v7H15z" fill={IRON} depth={2} />
      <Part d="M68 58h14v13H68z" fill={GOLD} depth={2} />
    </>
  );
}

export function Witch(): VNode {
  return (
    <>
      <Part d="M50 36h20q10 24 12 52H44z" fill={PLUM} depth={5} />
      <Part d={oval(60, 30, 10, 11)} fill={MOSS} depth={2} />
      <Flat d="M52 29l-9 6l10 1z" fill={MOSS} />
      <Patch d={oval(56, 28, 1.6)} fill={INK} />
      <Part d="M40 24l11-4Q60 0 78 4q-9 4-7 16l11 5q-20 3-42-1z" fill={PLUM} depth={3} />
      <Limb d="M40 38L30 62" fill={WOOD} width={3} />
      <Limb d="M54 44l-14 2" fill={PLUM} width={6} />
      <Part d="M10 60h44q8 28-22 28T10 60z" fill={IRON} depth={5} />
      <Flat d={oval(32, 60, 23, 5)} fill={LIME} />
      <Patch d={oval(20, 48, 3.4) + oval(26, 38, 2.4) + oval(16, 32, 2)} fill={LIME} />
    </>
  );
}

export function Guardian(): VNode {
  return (
    <>
      <Part d="M4 88q10-26 44-26t44 26z" fill={GOLD} depth={4} />
      <Part d="M34 68q0-32 26-32q28 2 26 34z" fill={PINE} depth={6} />
      <Flat d="M50 39l3-11l8 8l7-8l3 12l10-2l-2 11z" fill={BONE} />
      <Part d="M10 64q2-16 20-16q16 2 16 14q-2 10-18 10t-18-8z" fill={MOSS} depth={3} />
      <Flat d="M32 50l10-14l-1 17z" fill={BONE} />
      <Line d="M22 57q4 4 9 0M12 66q10 3 20 0" />
      <Line d="M16 30h8l-8 9h8M28 12h11L28 24h11" colour={BLUE} width={2.6} />
      <Flat d={oval(24, 82, 5, 3) + oval(66, 80, 5, 3)} fill={GOLD} />
    </>
  );
}

export function Stranger(): VNode {
  return (
    <>
      <Part d="M54 44h22q12 18 14 44H48z" fill={BLUE} depth={5} />
      <Limb d="M84 86L90 24" fill={WOOD} width={3} />
      <Part d="M52 34q2-20 16-20q14 4 12 22l-4 12H56z" fill={BLUE} depth={3} />
      <Part d={oval(63, 33, 8, 9)} fill={SKIN} depth={2} />
      <Patch d={oval(59, 32, 1.3) + oval(66, 32, 1.3)} fill={INK} />
      <Limb d="M58 54l-8 12l-8-2" fill={BLUE} width={6} />
      <Place x={-20} y={2}>
        <Limb d="M30 86l36-8M30 78l36 8" fill={WOOD} width={6} />
        <Flame x={48} y={78} scale={1.7} />
      </Place>
    </>
  );
}

export function Shop(): VNode {
  return (
    <>
      <Limb d="M12 88V26M84 88V26" fill={WOOD} width={4} />
      <Part d="M34 66q0-18 14-18t14 18z" fill={TEAL} depth={3} />
      <Part d={oval(48, 42, 9)} fill={SKIN} depth={2} />
      <Patch d={oval(44, 41, 1.3) + oval(52, 41, 1.3)} fill={INK} />
      <Line d="M44 46q4 3 8 0" />
      <Part
        d="M14 8h68l10 20q-7 8-15 0q-7 8-14 0q-8 8-15 0q-7 8-15 0q-7 8-14 0q-8 8-15 0z"
        fill={RED}
        depth={2}
      >
        <Patch d="M26 6h11l-4 28H18zM48 6h11l4 28H48zM70 6h14l10 28H78z" fill={BONE} />
      </Part>
      <Part d="M8 66h80v22H8z" fill={WOOD} depth={4} />
      <Part d={oval(23, 59, 6)} fill={LIME} depth={2} />
      <Flat d={oval(72, 63, 5, 3) + oval(72, 59, 5, 3)} fill={GOLD} />
    </>
  );
}
