import type { VNode } from 'preact';
import { Flat, Line, Part, Patch, Place } from '../Drawing';
import { Flame } from '../features';
import {
  BLUE,
  BONE,
  EMBER,
  FROST,
  GOLD,
  INK,
  IRON,
  PLUM,
  RED,
  STONE,
  WHITE,
  WOOD,
} from '../palette';
import { oval, star } from '../paths';

export function Bandage(): VNode {
  return (
    <>
      <Place x={48} y={48} turn={40}>
        <Part d="M-44-13h88v26h-88z" fill={BONE} depth={3} />
      </Place>
      <Place x={48} y={48} turn={-40}>
        <Part d="M-44-13h88v26h-88z" fill={WHITE} depth={3}>
          <Patch d={oval(0, 0, 12, 9)} fill={RED} />
        </Part>
        <Line d="M-20-13v26M20-13v26" />
      </Place>
    </>
  );
}

export function WarPaint(): VNode {
  return (
    <>
      <Part
        d="M30 54L12 40q0-10 10-6l8 6l-4-26q6-8 11 0l5 20l1-26q6-7 11 0l1 26l7-20q8-5 10 3l-5 25l9-13q8-2 8 6L70 64q-4 24-22 24T30 54z"
        fill={RED}
        depth={5}
      />
      <Line d="M48 62q-7 0-5 6t10 1t-4-14" colour={WHITE} width={3} />
    </>
  );
}

export function Candle(): VNode {
  return (
    <>
      <Part d="M14 78h68q-4 12-34 12T14 78z" fill={IRON} depth={3} />
      <Part d="M32 50q16 4 32-2v32H32z" fill={BONE} depth={5} />
      <Flat d="M32 50q16 4 32-2v16q-5 4-7-4q-4-3-6 8q-6 3-7-10q-8 4-12-2z" fill={WHITE} />
      <Flame x={48} y={47} scale={1.7} />
    </>
  );
}

export function Chalice(): VNode {
  return (
    <>
      <Part d="M26 90q2-10 16-12V58h12v20q14 2 16 12z" fill={PLUM} depth={3} />
      <Part d="M18 18h60q2 42-30 44q-32-2-30-44z" fill={PLUM} depth={6} shine="M26 32q1 10 6 16" />
      <Flat d={oval(48, 18, 30, 8)} fill={RED} />
      <Flat d="M56 25h10v16q-5 6-10 0z" fill={RED} />
      <Flat d={oval(48, 66, 9, 4)} fill={GOLD} />
    </>
  );
}

export function Grail(): VNode {
  return (
    <>
      <Part d="M26 90q2-10 16-12V58h12v20q14 2 16 12z" fill={GOLD} depth={3} />
      <Part d="M18 18h60q2 42-30 44q-32-2-30-44z" fill={GOLD} depth={6} shine="M26 32q1 10 6 16" />
      <Flat d={oval(48, 18, 30, 8)} fill={FROST} />
      <Line d="M52 26l-6 10l9 7l-7 12" width={2.6} />
      <Flat d="M74 56q7 10 7 14a7 6 0 0 1-14 0q0-4 7-14z" fill={FROST} />
    </>
  );
}

export function Heart(): VNode {
  return (
    <>
      <Part
        d="M48 88L10 48L8 26l16-14l16 2l8 10l8-10l16-2l16 14l-2 22z"
        fill={STONE}
        depth={7}
        shine="M17 30l9-9"
      />
      <Line d="M48 26l-7 16l13 10l-8 14l2 16M54 52l14-6" colour={RED} width={4} />
    </>
  );
}

export function BlackSun(): VNode {
  return (
    <>
      <Part d={star(48, 48, { points: 12, outer: 46, inner: 28 })} fill={EMBER} depth={0}>
        <Patch d={oval(48, 48, 32)} fill={GOLD} />
      </Part>
      <Part d={oval(48, 48, 25)} fill={INK} depth={0} shine="M31 42q3-10 12-12" />
    </>
  );
}

export function StormJar(): VNode {
  return (
    <>
      <Part
        d="M38 16h20v14q24 8 24 32q0 28-34 28T14 62q0-24 24-32z"
        fill={BLUE}
        depth={6}
        shine="M22 58q1-10 10-17"
      />
      <Part d="M35 6h26v12H35z" fill={WOOD} depth={2} />
      <Flat d="M52 36L34 64h12l-4 20l22-30H51l7-18z" fill={GOLD} />
    </>
  );
}
