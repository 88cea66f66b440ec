import type { VNode } from 'preact';
import { BothSides, Flat, Limb, Line, Part, Patch } from '../Drawing';
import { Claw, Flame, Glare } from '../features';
import {
  BONE,
  EMBER,
  GOLD,
  INK,
  IRON,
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

export function Imp(): VNode {
  return (
    <>
      <BothSides axis={52}>
        <Part d="M42 48L22 24Q8 34 8 52q7-5 11 3q6-5 11 3z" fill={WINE} depth={3}>
          <Line d="M22 26l-3 29M22 26l8 32" width={1} />
        </Part>
      </BothSides>
      <Limb d="M58 70q22 10 22-6" fill={RED} width={2.6} />
      <Flat d="M80 56l5 10h-10z" fill={RED} />
      <Limb d="M47 70l-6 8l3 8h-5M56 70l4 8l-1 8h-5" fill={RED} width={4} />
      <Part d={oval(52, 60, 11, 13)} fill={RED} depth={3}>
        <Patch d={oval(50, 63, 6, 8)} fill={EMBER} />
      </Part>
      <Limb d="M22 86V52M14 42v6q8 8 16 0v-6M22 52V38" fill={STEEL} width={2.2} />
      <Limb d="M43 56l-10 9l-10-1" fill={RED} width={4} />
      <BothSides axis={51}>
        <Part d="M42 24Q32 18 36 5q4 10 12 13z" fill={BONE} depth={1.5} />
        <Flat d="M37 32l-12-3l12 12z" fill={RED} />
      </BothSides>
      <Part d={oval(51, 34, 16, 15)} fill={RED} depth={3} shine="M40 27q2-4 6-5" />
      <Glare x={49} y={32} />
      <Flat d="M40 40q10 4 19-1q-3 8-10 8t-9-7z" fill={WHITE} />
      <Line d="M45 42v3M50 42v4M55 41v3" width={1} />
    </>
  );
}

export function Salamander(): VNode {
  return (
    <>
      <Flame x={42} y={52} turn={8} />
      <Flame x={56} y={54} turn={14} scale={1.25} />
      <Flame x={80} y={34} scale={1.1} />
      <Limb d="M64 68q24 2 20-18q-2-8-4-14" fill={EMBER} width={8} />
      <Limb d="M40 72l4 13h-6M68 72l8 12h-6" fill={RED} width={5} />
      <Part d="M24 54q14-8 32-3q18 4 18 16q-2 12-22 11Q28 78 24 54z" fill={EMBER} depth={5}>
        <Patch d={oval(44, 58, 3.4, 2.6) + oval(56, 61, 3, 2.4) + oval(65, 66, 2.4)} fill={INK} />
        <Patch d="M26 70q20 8 48 2v10H26z" fill={GOLD} />
      </Part>
      <Limb d="M34 68l-8 10l1 8h-8M60 70l-4 9l2 7h-8" fill={EMBER} width={5.5} />
      <Part
        d="M4 48q4-13 19-14q15 0 16 15q-1 13-17 13Q6 60 4 48z"
        fill={EMBER}
        depth={3}
        shine="M11 42q3-3 7-4"
      />
      <Flat d="M19 44l12-4q0 8-6 8z" fill={GOLD} />
      <Line d="M17 44l15-5M25 43v3M5 52q11 5 22 1" width={1.7} />
      <Flat d="M9 54Q2 60 3 68l3-3l2 4q0-8 6-14z" fill={RED} />
    </>
  );
}

export function Cultist({ phase }: { phase: number }): VNode {
  return (
    <>
      <Part d="M34 38h28q10 24 14 51H22q4-27 12-51z" fill={WINE} depth={6}>
        <Flat d="M43 40h10l4 50H39z" fill={IRON} />
      </Part>
      <Flat d="M48 58l5 8l-5 8l-5-8z" fill={EMBER} />
      <Part d="M36 42L18 46q0 12 5 20l16-8z" fill={WINE} depth={3} />
      <Part d="M60 42l18-6q5 10 2 22l-18 2z" fill={WINE} depth={3} />
      <Claw x={19} y={48} turn={-25} fill={STONE} scale={0.8} />
      <Flame x={14} y={33} scale={phase > 0 ? 1.25 : 0.9} />
      <Part d="M77 34q-4-6 1-10q-4-6 4-14q-1 7 2 11q-4 4 0 12z" fill={STEEL} depth={1.5} />
      <Limb d="M74 35l12-1" fill={GOLD} width={2} />
      <Flat d={oval(80, 39, 3.6)} fill={STONE} />
      <Part
        d="M31 36Q32 14 52 3q0 8 6 14q8 10 7 22q-8 9-18 9t-16-12z"
        fill={WINE}
        depth={4}
        shine="M38 22q3-6 8-11"
      />
      <Patch d="M36 34q3-12 11-15q10 5 12 16q-4 9-12 9t-11-10z" fill={INK} />
      <Flat d="M39 28q8-5 16 0l-1 9l-7 6l-7-6z" fill={BONE} />
      <Patch d="M41 30l5 2l-3 3zM53 30l-5 2l3 3z" fill={RED} />
    </>
  );
}

export function Watcher(): VNode {
  return (
    <>
      <BothSides>
        <Limb d="M34 28Q26 14 15 17M24 46Q12 46 9 36" fill={VIOLET} width={3} />
        <Flat d={oval(14, 16, 5) + oval(8, 34, 4.4)} fill={WHITE} />
        <Patch d={oval(13, 16.5, 2) + oval(7, 34.5, 1.8)} fill={RED} />
        <Limb d="M36 68q-8 8-2 16" fill={VIOLET} width={3.4} />
      </BothSides>
      <Limb d="M48 24V12M48 72q4 8-1 14" fill={VIOLET} width={3.4} />
      <Flat d={oval(48, 9, 5)} fill={WHITE} />
      <Patch d={oval(47, 9.5, 2)} fill={RED} />
      <Part d={oval(48, 48, 27, 26)} fill={VIOLET} depth={6} shine="M28 38q3-8 11-11" />
      <Part d="M26 44q20-16 42 0q-6 14-21 14T26 44z" fill={WHITE} depth={0}>
        <Flat d={oval(43, 45, 9)} fill={EMBER} />
        <Patch d={oval(42, 45, 2.4, 7)} fill={INK} />
      </Part>
      <Line d="M24 41q22-12 46 0" width={2.6} />
      <Flat d="M34 62q14 6 27-1q-4 10-14 10t-13-9z" fill={WINE} />
      <Patch d="M36 63l3 5l2-4zM45 65l2 5l3-5zM54 64l2 4l3-6z" fill={WHITE} />
    </>
  );
}

export function Minotaur(): VNode {
  return (
    <>
      <Limb d="M14 88V20" fill={WOOD} width={3.4} />
      <BothSides axis={14}>
        <Part d="M14 26Q6 24 2 16q-4 14 1 27q4-8 11-9z" fill={STEEL} depth={2} />
      </BothSides>
      <Part d="M38 68h12l-2 14H36zM56 68h12l3 14H59z" fill={WOOD} depth={2} />
      <Flat d="M35 81h13v8H33zM58 81h13l1 8H57z" fill={IRON} />
      <Limb d="M70 42l12 14l-4 12" fill={WOOD} width={10} />
      <Part d="M32 36q22-10 42 0q2 16-7 32H38q-8-16-6-32z" fill={WOOD} depth={5} />
      <Line d="M42 50q6 4 10 0q6 4 12 0M52 52v10" />
      <Part d="M37 65h31l-2 8l-8 0l-5 10l-6-10h-8z" fill={RED} depth={2} />
      <Flat d="M36 63h33v5H36z" fill={GOLD} />
      <Limb d="M36 42L27 58l-11-1" fill={WOOD} width={10} />
      <BothSides axis={51}>
        <Part d="M42 22Q24 22 28 3q4 10 16 10z" fill={BONE} depth={2} />
        <Flat d="M40 24l-9 3l9 4z" fill={WOOD} />
      </BothSides>
      <Part d="M39 18q12-9 24 0l-2 18H40z" fill={WOOD} depth={3} />
      <Part d={oval(49, 38, 11, 8)} fill={TAN} depth={2} />
      <Glare x={50} y={25} scale={0.95} iris={RED} />
      <Patch d={oval(45, 37, 1.6) + oval(53, 37, 1.6)} fill={INK} />
      <Line d="M45 41q-2 8 4 8t4-8" colour={GOLD} width={2.2} />
    </>
  );
}

export function Firebird({ phase }: { phase: number }): VNode {
  const outer = phase > 0 ? WHITE : RED;
  return (
    <>
      <Limb d="M52 68q-4 14-16 18M56 68q6 12 0 20M58 66q16 6 20 20" fill={GOLD} width={3} />
      <BothSides axis={51}>
        <Part
          d="M48 52Q28 44 20 12q-4 8-1 16Q10 24 6 16q-2 14 6 24l-10-2q4 14 18 17l-8 4q14 10 32 5z"
          fill={outer}
          depth={3}
        >
          <Patch d="M48 54Q30 48 24 32q-4 8 0 14l-8 0q10 14 30 14z" fill={GOLD} />
        </Part>
      </BothSides>
      <Flame x={52} y={24} turn={35} fill={outer} />
      <Part
        d="M42 34q-4-16 8-16q11 2 7 18q10 12 5 26q-4 10-11 10q-14-4-13-22q0-8 4-16z"
        fill={EMBER}
        depth={4}
      >
        <Patch d="M38 44q10-2 12 8t-2 18l-12-6z" fill={GOLD} />
      </Part>
      <Part d="M43 24q-10 0-13 9q7-3 13-1z" fill={BONE} depth={1} />
      <Flat d="M44 26l8-3q0 6-4 6z" fill={WHITE} />
      <Line d="M43 26l10-4M48 25v2" width={1.6} />
    </>
  );
}
