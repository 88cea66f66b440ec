import type { VNode } from 'preact';
import { BothSides, Flat, Limb, Line, Part, Patch, Place } from '../Drawing';
import { Flame, Glare } from '../features';
import { BONE, EMBER, GOLD, INK, IRON, PLUM, RED, STEEL, STONE, TAN, WHITE } from '../palette';
import { oval, sparkle, star } from '../paths';

export function EmptyArmour(): VNode {
  return (
    <>
      <Part d="M36 68h11l-1 21H30q0-5 6-7zM53 68h11l2 21H49q0-5 5-7z" fill={IRON} depth={3} />
      <Flat d={oval(41, 75, 4) + oval(59, 75, 4)} fill={STEEL} />
      <Part d="M34 40h32l-3 20l4 11H33l4-11z" fill={IRON} depth={5} shine="M39 48v7" />
      <Line d="M37 60h26M50 42v18M35 66h30" />
      <Flat d={oval(50, 40, 10, 3.5)} fill={INK} />
      <Flame x={50} y={40} scale={0.55} />
      <Limb d="M68 52l6 12" fill={IRON} width={7} />
      <Flat d={oval(75, 69, 4.5)} fill={STEEL} />
      <Limb d="M32 52l-6 8" fill={IRON} width={7} />
      <BothSides axis={50}>
        <Part d="M38 40q-14-4-16 12l14 1z" fill={STEEL} depth={2} />
      </BothSides>
      <Part d="M14 58L11 16l5-8l5 8l-1 42z" fill={STEEL} depth={2} shine="M15 20v12" />
      <Limb d="M8 58h18M17 59v12" fill={GOLD} width={2.6} />
      <Flat d={oval(17, 65, 4.5)} fill={STEEL} />
      <Place x={51} y={17} turn={-12}>
        <Part
          d="M-12 12V-2q0-11 12-11T12-2v14q-12 4-24 0z"
          fill={STEEL}
          depth={3}
          shine="M-8-4q1-4 4-5"
        />
        <Patch d="M-11-1h20v4H0v9h-4V3h-7z" fill={INK} />
        <Patch d={oval(-7, 1, 1.8, 1.3) + oval(4, 1, 1.8, 1.3)} fill={EMBER} />
      </Place>
    </>
  );
}

export function Beetle(): VNode {
  return (
    <>
      <Limb
        d="M38 68l-10 8l-2 11h-5M52 72l-3 9l3 7h-5M68 70l10 7l3 10h-5"
        fill={IRON}
        width={3.4}
      />
      <Part
        d="M34 64Q32 28 62 28q28 2 28 36q-26 14-56 0z"
        fill={PLUM}
        depth={6}
        shine="M46 42q4-7 12-9"
      />
      <Line d="M62 29q12 14 10 40" />
      <Line d="M48 50l6 4l-2 7l8 3M78 44l-1 8l6 5M60 40l4 7" colour={EMBER} width={2.2} />
      <Part d="M22 60q0-20 18-20q8 14 2 30q-14 2-20-10z" fill={IRON} depth={3} />
      <Part
        d="M20 58Q2 48 8 24l-4-8l9 4l6-7l-2 12q-2 16 12 24z"
        fill={STEEL}
        depth={2}
        shine="M11 34q0 5 1 8"
      />
      <Part d={oval(22, 63, 11, 9)} fill={IRON} depth={2} />
      <Flat d="M16 62l11-3q0 7-5 7z" fill={EMBER} />
      <Flat d="M13 67l-7 6l10-1z" fill={BONE} />
      <Patch d={sparkle(78, 18, 4) + sparkle(62, 16, 3) + sparkle(90, 30, 3)} fill={EMBER} />
    </>
  );
}

export function Gargoyle(): VNode {
  return (
    <>
      <BothSides>
        <Part d="M42 44L24 8Q6 22 5 54q8-8 13 1q6-7 13 2z" fill={IRON} depth={4}>
          <Line d="M24 10l-6 45M24 10l7 46" width={1} />
        </Part>
      </BothSides>
      <Part d="M24 80h48l3 9H21z" fill={IRON} depth={2} />
      <BothSides>
        <Part d="M40 58q-18-2-16 14l4 8h14z" fill={STONE} depth={3} />
      </BothSides>
      <Part d="M35 40h26l-3 34H38z" fill={STONE} depth={4} />
      <BothSides>
        <Limb d="M36 46l-1 16l6 14" fill={STONE} width={6} />
        <Flat d="M35 82l1-7h10l1 7l-3-3l-3 3l-3-3z" fill={STONE} />
        <Part d="M40 22Q30 18 34 6q2 8 12 10z" fill={STEEL} depth={1.5} />
        <Flat d="M36 28l-9-3l9 11z" fill={STONE} />
      </BothSides>
      <Part d="M35 24q13-12 26 0l-1 16l-12 8l-12-8z" fill={STONE} depth={3} shine="M39 23l4-3" />
      <Glare x={48} y={29} iris={EMBER} />
      <Flat d="M40 37h16l-4 7h-8z" fill={INK} />
      <Flat d="M41 42l1-7l3 7zM55 42l-1-7l-3 7z" fill={WHITE} />
      <Line d="M54 18l-2 4l2 2M52 54l-4 5l3 5" width={1} />
    </>
  );
}

export function Automaton(): VNode {
  return (
    <>
      <Limb d="M72 40h12" fill={STEEL} width={3} />
      <Flat d={oval(87, 33, 5, 6) + oval(87, 47, 5, 6)} fill={GOLD} />
      <Limb d="M42 68l-3 14M58 68l3 14" fill={IRON} width={5} />
      <Part d="M28 89q1-9 16-8v8zM52 89q1-9 16-8v8z" fill={TAN} depth={2} />
      <Limb d="M68 46l8 16l-4 8" fill={IRON} width={4.5} />
      <Part d={oval(50, 52, 22, 20)} fill={TAN} depth={5} shine="M34 45q2-6 8-8" />
      <Flat d={star(50, 54, { points: 9, outer: 13, inner: 9.5 })} fill={GOLD} />
      <Flat d={oval(50, 54, 7.5)} fill={BONE} />
      <Line d="M50 49v5l4 2" width={1.6} />
      <Limb d="M30 46L20 58l-6-4" fill={IRON} width={4.5} />
      <Part d={star(12, 50, { points: 10, outer: 11, inner: 7 })} fill={STEEL} depth={2} />
      <Flat d={oval(12, 50, 2.6)} fill={IRON} />
      <Limb d="M58 14V6h5" fill={IRON} width={3} />
      <Part d="M37 32V20q0-9 12-9t13 9v12z" fill={TAN} depth={3} shine="M41 18l3-3" />
      <Flat d={oval(45, 21, 5.5)} fill={STEEL} />
      <Flat d={oval(44.5, 21, 3)} fill={RED} />
      <Line d="M42 29v3M47 29v3M52 29v3M57 29v3" width={1} />
      <Patch d={oval(70, 6, 3.5) + oval(77, 4, 2.4)} fill={STEEL} opacity={0.7} />
    </>
  );
}
