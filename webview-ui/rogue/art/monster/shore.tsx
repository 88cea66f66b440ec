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
  MOSS,
  PINE,
  RED,
  STEEL,
  STONE,
  TAN,
  VIOLET,
  WHITE,
  WINE,
} from '../palette';
import { oval } from '../paths';

export function Crab(): VNode {
  return (
    <>
      <BothSides>
        <Limb d="M30 68L13 70L7 86M33 74l-12 4l-2 11M40 77l-7 5v7" fill={EMBER} width={3.6} />
        <Limb d="M28 58L15 50l2-10" fill={EMBER} width={5} />
        <Part
          d="M18 44Q2 42 3 26Q4 14 14 10q-3 10 3 17q6-5 6-14q9 8 7 19q-2 10-12 12z"
          fill={RED}
          depth={3}
          shine="M7 28q0-5 2-9"
        />
        <Limb d="M41 50l-2-12" fill={EMBER} width={2.6} />
      </BothSides>
      <Part
        d="M21 62q2-18 17-19l5-4l12 1l4 4q15 2 16 18q-4 18-27 18T21 62z"
        fill={STONE}
        depth={5}
        shine="M28 55q3-6 9-8"
      >
        <Patch d="M18 66q30 10 60 0v16H18z" fill={EMBER} />
        <Patch d="M54 42q12 0 16 10l-7-1l-3 3l-3-6z" fill={MOSS} />
      </Part>
      <Line d="M22 67q26 8 52 0M44 44l3 8l-4 5M60 58l5 3" />
      <Glare x={48} y={36} scale={1.35} iris={WHITE} />
      <Line d="M42 76q6-3 12 0" />
    </>
  );
}

export function Toad(): VNode {
  return (
    <>
      <Part d="M58 66q4-14 18-10q13 6 8 22l-3 5l9 6H62z" fill={PINE} depth={4} />
      <Part
        d="M10 52q2-18 22-20q26-4 40 14q12 22-6 38H28Q10 76 10 52z"
        fill={MOSS}
        depth={6}
        shine="M54 38q7 3 11 8"
      >
        <Part d="M6 56q22 10 44 2q8 16-4 30H18z" fill={BONE} depth={0} />
      </Part>
      <Flat
        d={
          oval(58, 48, 3.4) +
          oval(68, 58, 2.8) +
          oval(60, 63, 2.2) +
          oval(76, 66, 2.4) +
          oval(50, 40, 2)
        }
        fill={VIOLET}
      />
      <Limb d="M52 66l-2 18l-8 3M50 84l4 4M24 76l-3 9l-7 2M21 85l3 3" fill={MOSS} width={4.5} />
      <Part d={oval(21, 33, 8)} fill={MOSS} depth={2} />
      <Part d={oval(42, 31, 9)} fill={MOSS} depth={2} />
      <Flat d={oval(20, 33, 5) + oval(41, 31, 6)} fill={GOLD} />
      <Patch d={oval(19, 34, 3.4, 1.4) + oval(40, 32, 4, 1.6)} fill={INK} />
      <Line d="M13 28l13 3M34 29l15-4M10 55q20 8 40 1l3-3" width={2} />
      <Patch d={oval(20, 45, 1) + oval(28, 45, 1)} fill={INK} />
      <Flat d="M20 58q5 9 1 11q-5-1-1-11z" fill={LILAC} />
    </>
  );
}

export function Snail(): VNode {
  return (
    <>
      <Part
        d="M12 44q0-12 11-12t11 14q0 22 16 26l40 8q4 6-4 9H24Q8 86 12 44z"
        fill={TAN}
        depth={4}
        shine="M16 44q0-5 3-8"
      />
      <Limb d="M18 35l-6-16M27 34l4-16" fill={TAN} width={2.6} />
      <Glare x={21} y={18} scale={1.4} iris={WHITE} />
      <Line d="M13 52q6 3 12-1" />
      <Flat
        d="M42 30l-2-14l12 7zM58 21l6-13l6 14zM76 26l14-5l-5 15zM87 44l8 5l-8 8z"
        fill={STEEL}
      />
      <Part d={oval(60, 50, 28, 30)} fill={IRON} depth={6} shine="M39 42q3-10 12-15" />
      <Line d="M60 52q-6-2-3-8q5-6 12 0q6 9-2 17q-11 8-20-3q-7-13 5-22q14-7 24 5" width={2} />
      <Flat
        d={oval(46, 70, 1.8) + oval(60, 74, 1.8) + oval(74, 68, 1.8) + oval(82, 54, 1.8)}
        fill={STEEL}
      />
    </>
  );
}

export function Puffcap(): VNode {
  return (
    <>
      <Limb d="M34 62l-14 4l-5-8M62 62l12 6l6-6" fill={BONE} width={4.5} />
      <Part
        d="M34 40h28q0 22 7 38q1 11-11 11l-10-4l-10 4q-12 0-11-11q7-16 7-38z"
        fill={BONE}
        depth={5}
      >
        <Shade d="M28 40h40v12q-20 6-40 0z" />
      </Part>
      <Part
        d="M8 40Q12 8 48 7t40 33q-2 8-40 8T8 40z"
        fill={VIOLET}
        depth={6}
        shine="M18 30q4-10 14-15"
      >
        <Patch
          d={
            oval(40, 22, 7, 5) +
            oval(66, 24, 6, 5) +
            oval(26, 38, 5, 3.5) +
            oval(55, 38, 5, 3.5) +
            oval(80, 38, 4, 3)
          }
          fill={LIME}
        />
      </Part>
      <Glare x={46} y={60} iris={LIME} />
      <Flat d={oval(46, 72, 4, 5)} fill={WINE} />
      <Patch
        d={
          oval(8, 54, 2.5) +
          oval(14, 76, 2) +
          oval(88, 54, 2) +
          oval(84, 80, 2.5) +
          oval(6, 22, 2) +
          oval(90, 18, 2.4)
        }
        fill={LIME}
      />
    </>
  );
}
