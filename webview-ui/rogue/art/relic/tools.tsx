import type { VNode } from 'preact';
import { BothSides, Flat, Limb, Line, Part, Patch, Place } from '../Drawing';
import {
  BONE,
  EMBER,
  FROST,
  GOLD,
  INK,
  IRON,
  MOSS,
  RED,
  STEEL,
  STONE,
  TAN,
  WHITE,
  WOOD,
} from '../palette';
import { oval } from '../paths';

export function WarDrum(): VNode {
  return (
    <>
      <Part d="M13 40h70q4 20-4 38q-31 20-62 0q-8-18-4-38z" fill={RED} depth={8}>
        <Line d="M13 50l11 30l11-26l13 31l13-31l11 26l11-30" colour={BONE} width={3} />
        <Flat d="M10 70q38 22 76 0v24H10z" fill={WOOD} />
      </Part>
      <Part d={oval(48, 42, 37, 15)} fill={WOOD} />
      <Part d={oval(48, 39, 33, 12)} fill={BONE} />
      <BothSides>
        <Limb d="M10 8l24 20" fill={TAN} width={4.5} />
        <Part d={oval(36, 30, 7.5)} fill={WHITE} />
      </BothSides>
    </>
  );
}

export function Horn(): VNode {
  return (
    <>
      <Limb d="M19 50Q34 0 68 34" fill={RED} width={3.5} />
      <Part
        d="M6 38l8-3q10 27 30 22q15-5 17-33l30 14Q82 84 44 84Q12 82 6 38z"
        fill={BONE}
        depth={6}
        shine="M60 52q4-6 5-12"
      >
        <Flat d="M48 50l22 26l-8 6l-21-27zM22 50l6 6l-14 14l-5-8z" fill={GOLD} />
      </Part>
      <Place x={76} y={30} turn={25}>
        <Part d={oval(0, 0, 19, 10)} fill={GOLD} depth={2} />
        <Flat d={oval(0, -1, 13, 5.5)} fill={WOOD} />
      </Place>
      <Flat d="M3 33l13-4l1 8l-11 4z" fill={GOLD} />
    </>
  );
}

export function Dice(): VNode {
  const face = 'M-14-22h28q8 0 8 8v28q0 8-8 8h-28q-8 0-8-8v-28q0-8 8-8z';
  const pips = (spots: [number, number][]): string =>
    spots.map(([x, y]) => oval(x, y, 4.4)).join('');
  return (
    <>
      <Place x={64} y={32} turn={16}>
        <Part d={face} fill={RED} depth={5} shine="M-17-9q0-8 7-8" />
        <Patch
          d={pips([
            [-9, -9],
            [10, -10],
            [0, 0],
            [10, 10],
            [-10, 10],
          ])}
          fill={WHITE}
        />
      </Place>
      <Place x={34} y={62} turn={-14} scale={1.1}>
        <Part d={face} fill={WHITE} depth={5} />
        <Patch
          d={pips(
            [-12, -1, 10].flatMap((y) => [
              [-10, y],
              [8, y],
            ]),
          )}
          fill={INK}
        />
      </Place>
    </>
  );
}

export function Hourglass(): VNode {
  return (
    <>
      <Part
        d="M27 14h42q2 22-17 34q19 12 17 34H27q-2-22 17-34q-19-12-17-34z"
        fill={FROST}
        depth={4}
        shine="M33 21l1 6"
      >
        <Patch d="M24 30h48L50 48v15l22 14v8H24v-8l22-14V48z" fill={EMBER} />
      </Part>
      <Limb d="M21 14v68M75 14v68" fill={GOLD} width={3} />
      <Part d="M14 6h68v10H14zM14 80h68v10H14z" fill={WOOD} shine="M19 10h12" />
    </>
  );
}

export function Salve(): VNode {
  return (
    <>
      <Part
        d="M28 30h40q15 10 15 30q0 29-20 29H33q-20 0-20-29q0-20 15-30z"
        fill={MOSS}
        depth={8}
        shine="M20 54q1-8 6-13"
      />
      <Part
        d="M26 12q22-9 44 0l-1 12l9 14l-13-2l-7 5l-10-4l-10 4l-7-5l-13 2l9-14z"
        fill={BONE}
        depth={4}
      />
      <Limb d="M26 24q22 5 44 0" fill={WOOD} width={3} />
      <Part d="M48 81Q29 68 31 57q3-12 17-4q14-8 17 4q2 11-17 24z" fill={WHITE} />
    </>
  );
}

export function Kettle(): VNode {
  return (
    <>
      <Limb d="M31 44Q28 9 55 9t25 35" fill={IRON} width={4} />
      <Limb d="M45 10q10-3 20 0" fill={WOOD} width={7} />
      <Part d="M28 76Q10 72 10 52L4 40l13-1q3 16 14 16z" fill={EMBER} />
      <Part
        d="M38 38h34q17 11 17 32q0 18-16 18H37q-16 0-16-18q0-21 17-32z"
        fill={EMBER}
        depth={8}
        shine="M30 59q2-8 8-12"
      >
        <Flat d="M18 72q37 10 74 0v20H18z" fill={WOOD} />
      </Part>
      <Flat d={oval(55, 27, 4.5)} fill={WOOD} />
      <Part d="M36 40q19-19 38 0q-19 5-38 0z" fill={GOLD} />
      <Line d="M10 31q-5-6 1-11t1-10" colour={STONE} width={4} />
    </>
  );
}

export function Metronome(): VNode {
  return (
    <>
      <Part d="M35 11l11-6l11 6l21 78H14z" fill={WOOD} depth={6} shine="M21 82l2-8" />
      <Part d="M40 17h12l12 49H28z" fill={BONE} />
      <Line d="M42 27h8M41 37h10M40 47h9" width={1.8} />
      <Limb d="M46 66l32-50" fill={STEEL} width={3.5} />
      <Part d="M65 22l15 10l-9 10l-11-7z" fill={GOLD} />
      <Part d={oval(46, 68, 7)} fill={GOLD} depth={2} />
    </>
  );
}
