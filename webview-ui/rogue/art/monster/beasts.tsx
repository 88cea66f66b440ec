import type { VNode } from 'preact';
import { BothSides, Flat, Limb, Line, Part, Patch, Shade } from '../Drawing';
import { Glare } from '../features';
import {
  BONE,
  EMBER,
  GOLD,
  INK,
  IRON,
  LILAC,
  LIME,
  PINK,
  RED,
  STEEL,
  STONE,
  TAN,
  VIOLET,
  WHITE,
  WINE,
  WOOD,
} from '../palette';
import { oval } from '../paths';

export function Bat(): VNode {
  return (
    <g transform="rotate(-8 48 48)">
      <BothSides>
        <Part d="M40 44L21 20Q2 30-1 58q9-7 14 4q8-7 14 3q7-6 14-2z" fill={PINK}>
          <Shade d="M21 22l22 24v18l-16 2z" />
          <Line d="M21 22Q12 40 13 62M21 22q1 24 6 43" />
        </Part>
        <Limb d="M39 47Q26 38 21 20Q6 30 1 50" fill={VIOLET} width={3} />
        <Flat d="M19 19l4-7l1 8z" fill={BONE} />
        <Limb d="M43 68l-1 7l-3 2M42 75l2 3" fill={VIOLET} width={2} />
      </BothSides>
      <Part d={oval(48, 58, 11, 14)} fill={VIOLET}>
        <Patch d="M40 50h15l-1 10l-3-2l-3 7l-4-7l-3 2z" fill={LILAC} />
      </Part>
      <BothSides>
        <Part d="M35 34Q28 22 32 9q12 7 14 19z" fill={VIOLET} depth={2}>
          <Patch d="M37 30q-4-7-3-14q6 5 8 12z" fill={PINK} />
        </Part>
      </BothSides>
      <Part
        d="M33 36q2-11 12-12l3-4l3 4q10 1 12 12l4 5l-4 1q-3 11-15 11t-15-11l-4-1z"
        fill={VIOLET}
        shine="M39 29l4-2"
      />
      <Glare x={47.5} y={35} />
      <Flat d="M40 43q8 2 15 0q-2 7-7.5 7T40 43z" fill={WINE} />
      <Flat d="M40 43l2.5 7l2.5-6zM55 43l-2.5 7l-2.5-6z" fill={WHITE} />
      <Flat d="M45 41l2.5-4l2.5 4z" fill={PINK} />
    </g>
  );
}

export function Spider(): VNode {
  return (
    <>
      <Part d={oval(58, 39, 24, 23)} fill={RED} depth={6} shine="M41 30q3-7 10-9">
        <Flat d="M52 22l17 3l-6 10l6 12l-18-1l7-11z" fill={LIME} />
        <Patch d={oval(74, 35, 2.5) + oval(46, 37, 2.5)} fill={LIME} />
      </Part>
      <BothSides axis={46}>
        <Limb d="M34 58L18 34L3 54" fill={TAN} width={3.6} />
        <Limb d="M32 62L13 50L2 76" fill={TAN} width={3.6} />
        <Limb d="M32 66l-16-4l-5 25" fill={EMBER} width={4} />
        <Limb d="M35 70l-11 3l1 15" fill={EMBER} width={4} />
        <Flat d={oval(18, 34, 2.6) + oval(13, 50, 2.6) + oval(16, 62, 2.6)} fill={GOLD} />
      </BothSides>
      <Part d={oval(45, 62, 17, 14)} fill={EMBER} depth={4} shine="M33 55l3-3" />
      <Glare x={43.5} y={62} scale={1.25} iris={LIME} />
      <Flat d={oval(40, 54, 2) + oval(47, 54, 2) + oval(56, 56, 1.6)} fill={LIME} />
      <BothSides axis={44}>
        <Part d="M35 70q-3 10 6 14q-2-6 1-13z" fill={BONE} depth={1.5} />
      </BothSides>
      <Flat d="M47 84q5 7 0 7t0-7z" fill={LIME} />
    </>
  );
}

export function Thornback(): VNode {
  return (
    <>
      <Part
        d="M26 56L16 36l15 5l-3-23l15 13l5-22l10 20l13-17l1 22l18-8l-8 19l16 3l-14 11l12 11l-15 2l6 11l-20-1z"
        fill={BONE}
        depth={2}
      />
      <Part d="M32 76h12l-1 13H27q0-5 5-6zM62 76h13v13H58q0-5 4-6z" fill={TAN} />
      <Part
        d="M22 66q1-18 12-21l1-10l10 4l5-11l8 9l10-7l2 12l11-1l-3 11l9 6l-8 7l5 10l-8 1l-2 7H34z"
        fill={WOOD}
        depth={6}
      />
      <Flat
        d="M46 52l8-12l1 14zM60 54l13-8l-6 14zM54 64l14-3l-10 10zM66 70l13 2l-12 5z"
        fill={BONE}
      />
      <Part
        d="M4 68q9-3 14-11l2-9l6 3l5-5l4 6l9-1l-1 7l7 5l-5 4l4 8l-6 1q-6 9-20 5Q10 78 4 68z"
        fill={TAN}
        depth={4}
        shine="M13 66l4-3"
      />
      <Part d="M35 57q2-9 8-6q3 5-3 10z" fill={PINK} depth={1.5} />
      <Part d={oval(5, 67, 4, 3.5)} fill={WINE} depth={1} shine="M4 66h.5" />
      <Flat d="M21 64l10-4q1 7-4 7q-4 0-6-3z" fill={GOLD} />
      <Patch d={oval(25.5, 64.3, 1.4, 2)} fill={INK} />
      <Line d="M19 64l13-5" width={2.2} />
      <Line d="M11 74q10 3 19-1M32 86v3M36 86v3M63 86v3M67 86v3" />
      <Flat d="M18 77q-3-4-2-8l7 7z" fill={WHITE} />
    </>
  );
}

export function Wolf(): VNode {
  return (
    <>
      <Part d="M72 60q10-4 7-16q-2-11 10-18q-1 6 3 12l2-2q3 10-1 18h3q-6 14-20 14z" fill={STONE}>
        <Patch d="M76 24h22v19l-7-3l-3 4l-4-4l-8 3z" fill={WHITE} />
      </Part>
      <Part
        d="M28 62l-5 21q-6 1-6 6h13l9-22zM58 68l5 9l-3 6q-5 1-5 6h12l5-14z"
        fill={IRON}
        depth={2}
      />
      <Part
        d="M36 42l14-2l-1 4l10 1l-2 3q22-1 23 16l7 12l-1 13H74q0-5 5-6v-5q-10-3-13-9l-15 3l-4 17H33q0-5 6-6l-3-18z"
        fill={STONE}
        depth={4}
        shine="M62 52q6 0 9 3"
      />
      <Line d="M66 69q-3-5 0-10M38 86v3M79 86v3" />
      <Part
        d="M24 36l22-9l8 9l-4 1l7 10l-5 1l3 10l-7-1l-1 10l-6-4l-6 11l-5-9l-4 2l-2-10l-4-1z"
        fill={STONE}
        depth={4}
      >
        <Patch d="M18 40l20 6l3 8l-4-1l3 10l-5 13l-17-9z" fill={WHITE} />
      </Part>
      <Flat d="M27 23l1-15l10 11z" fill={IRON} />
      <Flat d="M9 37l22-2l-2 10l-17 3z" fill={WINE} />
      <Part d="M10 47l17-4l4-6l7 7q-10 9-25 8z" fill={STEEL} depth={2} />
      <Part
        d="M3 30l16-3q4-9 17-9L48 7l2 18l3 8l-6 1l2 8l-7-1l-4 5l-7-8L8 39q-5-3-5-9z"
        fill={STONE}
        shine="M24 23q3-2 6-2"
      >
        <Patch d="M2 35l24-2l8 4l-2 4H2z" fill={STEEL} />
        <Patch d="M41 20l5-7l1 11z" fill={WINE} />
      </Part>
      <Flat d="M10 39l2 5l2.5-5zM20 38.7l2 4l2-4.2zM14 46l2-4l2 3z" fill={WHITE} />
      <Flat d="M2 29l7-1q0 6-5 6z" fill={INK} />
      <Flat d="M23 29l10-4q0 6-4 6z" fill={GOLD} />
      <Line d="M21 29.5l13-5.5M28 28v2M13 30l2 2M17 29l2 2" width={1.6} />
    </>
  );
}
