import type { VNode } from 'preact';
import { BothSides, Flat, Limb, Line, Part, Patch, Shade } from '../Drawing';
import { Glare } from '../features';
import {
  BLUE,
  BONE,
  EMBER,
  FROST,
  INK,
  IRON,
  LIME,
  MOSS,
  RED,
  STEEL,
  STONE,
  TAN,
  WHITE,
  WINE,
  WOOD,
} from '../palette';
import { oval } from '../paths';

export function Ogre(): VNode {
  return (
    <>
      <BothSides axis={53}>
        <Part d="M36 72h14l-1 17H31q0-6 5-7z" fill={MOSS} />
      </BothSides>
      <Limb d="M70 40q13 7 13 22" fill={MOSS} width={12} />
      <Limb d="M36 42L27 57l-9 3" fill={MOSS} width={11} />
      <Part d="M32 38q20-18 40 0q13 26 3 37H32q-10-14 0-37z" fill={MOSS} depth={5}>
        <Patch d={oval(48, 63, 16, 13)} fill={LIME} opacity={0.55} />
        <Flat d="M66 28l8 6L40 74l-9-4z" fill={WOOD} />
      </Part>
      <Part d="M28 68q24 8 50 0l-1 12l-8-2l-5 5l-7-3l-7 5l-6-5l-7 2l-2-4l-6 1z" fill={TAN}>
        <Patch
          d={oval(42, 76, 2.5, 1.6) + oval(55, 76, 2, 1.5) + oval(67, 74, 2.5, 1.6)}
          fill={WOOD}
        />
      </Part>
      <Part d={oval(82, 66, 8)} fill={MOSS} />
      <Line d="M79 69v4M83 69v4" />
      <BothSides axis={49}>
        <Part d="M37 24l-9-4q0 10 8 11z" fill={MOSS} depth={2} />
      </BothSides>
      <Flat d="M47 14q-3-8 4-11q0 4 7 4q-4 2-5 7z" fill={WOOD} />
      <Part
        d="M36 25q0-13 13-13t13 13q6 8 4 14q-3 9-18 9t-17-9q-1-6 5-14z"
        fill={MOSS}
        shine="M40 19q2-3 5-4"
      />
      <Glare x={47.5} y={25} scale={0.9} />
      <Flat d="M36 37q11-4 23 0q0 5-4 4q-8-2-15 0q-4 1-4-4z" fill={WINE} />
      <Flat d="M36 40q-3-5-1-11q2 5 6 10zM58 40q3-5 1-11q-2 5-6 10z" fill={WHITE} />
      <Line d="M43 31q4 3 8 0M44 44h6" />
      <Flat
        d="M5 24l-5-3l5-3zM7 38l-6-1l5-5zM20 18l6-2l-4 7zM22 30l6 1l-6 5zM9 12l2-7l4 6z"
        fill={STEEL}
      />
      <Part d="M15 73L4 22Q3 10 12 10q10 0 10 11v51q-3 4-7 1z" fill={WOOD} shine="M8 21q0-5 2-6" />
      <Line d="M13 26l2 10M16 42l1 6" />
      <Part d={oval(18, 60, 7.5, 7)} fill={MOSS} />
      <Line d="M11 58h6M11 62h6" />
    </>
  );
}

export function Troll(): VNode {
  return (
    <>
      <Limb d="M36 44L20 62l-3 17" fill={BLUE} width={7} />
      <Part d="M6 89q0-12 11-12q8 1 7 12z" fill={BLUE} />
      <Limb d="M48 64l-7 11l4 10M61 64l-2 11l5 10" fill={BLUE} width={7} />
      <Part d="M32 89q1-7 17-6v6zM53 89q1-7 16-6v6z" fill={BLUE} depth={2} />
      <Flat d="M66 21l3-9l4 1l-2 10z" fill={BONE} />
      <Part d="M62 11q3-9 12-6q6 3 6 10z" fill={RED} depth={2} shine="M68 8h.1M74 10h.1" />
      <Part d="M33 34q8-20 28-17q18 4 16 24q-2 16-10 27H44q-11-14-11-34z" fill={BLUE} depth={5}>
        <Flat d="M40 12h42v22l-5-3l-3 4l-4-7l-6 3l-3-6l-7 2z" fill={MOSS} />
        <Line d="M48 54l10 4M51 53l-1 5M56 54l-2 5" />
      </Part>
      <Part d="M42 64h26l-1 8l-6-1l-5 9l-5-8l-8 1z" fill={WOOD} depth={2} />
      <Limb d="M70 40l14 19l-3 19" fill={BLUE} width={8} />
      <Part d="M71 89q0-13 11-13q10 1 9 13z" fill={BLUE} />
      <Line d="M11 85v4M16 84v5M77 84v5M83 84v5M77 54l7-4M79 58l7-3" />
      <Part d="M24 26l-6-11l9 3l-1-13l9 8l5-11l4 11l8-5l-3 19z" fill={EMBER} />
      <Part d="M25 30L8 24q4 13 17 14z" fill={BLUE} depth={2} />
      <Part
        d="M23 31q1-11 13-11t13 12l-1 13q-2 9-14 9q-11 0-11-10z"
        fill={BLUE}
        shine="M28 25l4-2"
      />
      <Part d="M47 30l19-6q-4 14-19 15z" fill={BLUE} depth={2} />
      <Glare x={34} y={31} scale={0.85} />
      <Line d="M27 48q9 3 17-3" />
      <Flat d="M39 48q6-3 6-10q4 7-2 12z" fill={BONE} />
      <Part d="M33 32q-14 4-18 13q0 5 7 2q12-2 14-7z" fill={BLUE} depth={2} shine="M20 42l4-3" />
    </>
  );
}

export function Golem(): VNode {
  return (
    <>
      <BothSides>
        <Part d="M32 66h13v13l1 10H26l2-9l4-2z" fill={IRON} />
        <Part d="M13 40h14l-2 19H11z" fill={IRON} />
        <Part d="M6 56l17-2l5 9l-2 14l-7 4l-13-2l-3-12z" fill={STONE} depth={4} />
        <Line d="M10 72l1 7M17 73v7" />
        <Line d="M10 62h9v4" colour={FROST} width={2} />
      </BothSides>
      <Part d="M34 58h28l2 12l-16 5l-16-5z" fill={IRON} />
      <Part d="M25 26l23-6l23 6l-2 25l-9 13H36l-9-13z" fill={STONE} depth={5}>
        <Shade d="M35 30h26v9l-13 2l-13-3z" />
        <Line d="M70 46l-7 3l-1 7M30 55l6-3" />
        <Line d="M48 50l-9-5h-5M48 50l9-5h5M48 50v13" colour={FROST} width={1.8} />
      </Part>
      <Part d="M48 42l7 8l-7 8l-7-8z" fill={FROST} depth={2} shine="M45 49l2-2" />
      <Part d="M72 22l2-15l6 5l1 8l7-6l1 7l-5 7z" fill={FROST} depth={2} />
      <Part d="M6 30l9-11l14 1l5 10l-6 14l-19 1z" fill={STONE} depth={4} shine="M11 34l1 5">
        <Flat d="M4 16h30v10l-6 2l-3-2l-3 7l-4-5l-6 3l-8-2z" fill={MOSS} />
      </Part>
      <Part d="M90 31l-8-11H67l-5 10l6 14l19 1z" fill={STONE} depth={4} shine="M67 29l2-5" />
      <Line d="M87 36l-8-2l-3 4" />
      <Part d="M38 12l17-1l4 6l-1 17l-11 3l-12-3l-1-16z" fill={STONE} shine="M38 17l2-2h4">
        <Patch d="M34 20l12 2l11-2v7H35z" fill={INK} />
        <Patch d="M37 22.5l6 1v2h-6zM54 22.5l-6 1v2h6z" fill={FROST} />
        <Line d="M40 32h12M51 11l-2 5l2 2" />
      </Part>
    </>
  );
}
