import type { VNode } from 'preact';
import { Flat, Limb, Line, Part, Patch, Place } from '../Drawing';
import { Skull } from '../features';
import {
  BONE,
  EMBER,
  FROST,
  GOLD,
  INK,
  LIME,
  PINE,
  RED,
  STEEL,
  VIOLET,
  WHITE,
  WINE,
  WOOD,
} from '../palette';
import { oval, sparkle, star } from '../paths';

export function Monocle(): VNode {
  return (
    <>
      <Limb d="M66 56q26 6 14 22t-26 8" fill={GOLD} width={3} />
      <Part d={oval(42, 40, 32)} fill={GOLD} depth={3} />
      <Part d={oval(42, 40, 24)} fill={FROST} depth={0}>
        <Patch d="M20 48l28-32l8 3l-31 37z" fill={WHITE} />
      </Part>
    </>
  );
}

export function Spyglass(): VNode {
  return (
    <Place x={48} y={48} turn={-38}>
      <Part d="M-46-7h30V7h-30z" fill={GOLD} depth={2} />
      <Part d="M-20-11h32v22h-32z" fill={WOOD} depth={3} />
      <Part d="M8-15h34v30H8z" fill={GOLD} depth={4} shine="M14-9h16" />
      <Flat d={oval(42, 0, 5, 15)} fill={FROST} />
    </Place>
  );
}

export function Fan(): VNode {
  return (
    <>
      <Part d="M48 80L4 42q16-30 44-30t44 30z" fill={RED} depth={4}>
        <Patch d={oval(48, 34, 11)} fill={WHITE} />
        <Flat d="M48 80L26 61q22-22 44 0z" fill={BONE} />
      </Part>
      <Line d="M48 80L18 24M48 80L37 14M48 80l11-66M48 80l30-56" />
      <Flat d={oval(48, 80, 6)} fill={GOLD} />
    </>
  );
}

export function Ring(): VNode {
  return (
    <>
      <Limb d={oval(48, 60, 26)} fill={GOLD} width={10} />
      <Part d="M34 8h28l10 14l-24 22l-24-22z" fill={LIME} depth={4} shine="M37 14l-3 5" />
      <Line d="M25 22h46M40 22l8 20l8-20" />
    </>
  );
}

export function Coin(): VNode {
  return (
    <>
      <Part d={oval(48, 48, 39)} fill={GOLD} depth={6} shine="M18 38q4-14 16-19" />
      <Line d={oval(48, 48, 29)} width={2} />
      <Part d={star(48, 49, { points: 5, outer: 21, inner: 10 })} fill={EMBER} depth={2} />
    </>
  );
}

export function GoldTooth(): VNode {
  return (
    <>
      <Part
        d="M16 32Q14 8 34 10q14 6 28 0q20-2 18 22q-2 14-8 22q0 34-12 34q-6-4-8-24q-4-6-8 0q-2 20-8 24q-12 0-12-34q-6-8-8-22z"
        fill={GOLD}
        depth={6}
        shine="M24 30q0-10 8-12"
      />
      <Flat d={sparkle(82, 66, 11)} fill={WHITE} />
    </>
  );
}

export function Moneybag(): VNode {
  return (
    <>
      <Part
        d="M36 28L26 8l14 4l8-6l8 6l14-4l-10 20q28 16 28 40q0 22-40 22T8 68q0-24 28-40z"
        fill={PINE}
        depth={7}
        shine="M18 62q2-12 12-20"
      />
      <Limb d="M34 29h28" fill={GOLD} width={5} />
      <Part d={oval(48, 62, 16)} fill={GOLD} depth={3} />
      <Flat d="M44 58h8v8h-8z" fill={PINE} />
    </>
  );
}

export function Sling(): VNode {
  return (
    <>
      <Limb d="M36 88l8-34L24 18M44 54l28-30" fill={WOOD} width={9} />
      <Limb d="M24 20q22 4 42 36l6-30" fill={RED} width={3} />
      <Part d={oval(68, 60, 14)} fill={GOLD} depth={4} shine="M60 57q1-4 5-5" />
    </>
  );
}

export function Hoard(): VNode {
  return (
    <>
      <Part d="M4 86q8-34 44-40q36 6 44 40z" fill={GOLD} depth={6} />
      <Flat d={oval(22, 76, 7, 4) + oval(72, 74, 7, 4) + oval(48, 80, 7, 4)} fill={EMBER} />
      <Skull x={48} y={38} scale={1.5} glow={LIME} />
    </>
  );
}

export function TwinMask(): VNode {
  return (
    <>
      <Place x={64} y={54} turn={16}>
        <Mask fill={VIOLET} mouth="M-9 18q9-12 18 0z" />
      </Place>
      <Place x={34} y={40} turn={-14}>
        <Mask fill={BONE} mouth="M-11 9q11 16 22 0z" />
      </Place>
    </>
  );
}

function Mask({ fill, mouth }: { fill: string; mouth: string }): VNode {
  return (
    <>
      <Part d="M-24-28q24 8 48 0q6 50-24 60q-30-10-24-60z" fill={fill} depth={4} />
      <Patch d={`M-17-8q6-8 13 2q-8 4-13-2zM17-8q-6-8-13 2q8 4 13-2z${mouth}`} fill={INK} />
    </>
  );
}

export function Cloak(): VNode {
  return (
    <>
      <Part
        d="M48 6q20 4 20 28q16 22 20 54l-14-8l-10 10l-16-9l-16 9l-10-10l-14 8q4-32 20-54Q28 10 48 6z"
        fill={STEEL}
        depth={7}
      >
        <Patch d="M0 70q48-14 96 0v26H0z" fill={FROST} opacity={0.8} />
      </Part>
      <Patch d={oval(48, 28, 12, 13)} fill={INK} />
      <Line d="M48 48v32" />
      <Flat d={oval(48, 46, 5)} fill={LIME} />
    </>
  );
}

export function Blindfold(): VNode {
  return (
    <>
      <Part d="M72 48q16 12 18 38l-12-6l-6 8q2-22-8-34z" fill={WINE} depth={3} />
      <Part
        d="M6 30q36-12 72 0v26q-20-4-30 2q-6-8-12 0q-12-6-30-2z"
        fill={RED}
        depth={4}
        shine="M14 35q8-3 16-3"
      />
      <Part d={oval(79, 42, 9, 11)} fill={RED} depth={2} />
      <Line d="M17 43q8 7 16 0M49 43q8 7 16 0" colour={GOLD} width={3} />
    </>
  );
}
