import type { VNode } from 'preact';
import { Flat, Limb, Line, Part, Patch, Place } from '../Drawing';
import { Glare } from '../features';
import { BONE, GOLD, INK, LIME, MOSS, PINE, PINK, STEEL, TAN, WHITE, WINE, WOOD } from '../palette';
import { oval } from '../paths';

export function Mimic(): VNode {
  return (
    <>
      <Part d="M20 60l-3-22l58-4l7 8v20z" fill={WINE} depth={0}>
        <Patch d={oval(54, 52, 20, 12)} fill={INK} opacity={0.55} />
      </Part>
      <Flat d="M18 63l3-11l6 10l5-9l5 9l5-8l5 8l5-8l5 8l5-10l5 10l4-8l2 9z" fill={WHITE} />
      <Part d="M68 62l16-4v24l-16 7z" fill={WOOD} depth={20}>
        <Flat d="M66 62l20-5v5l-20 6z" fill={TAN} />
        <Line d={oval(77, 73, 3, 4)} colour={GOLD} width={1.8} />
      </Part>
      <Part d="M16 62h53v27H18z" fill={WOOD} depth={2}>
        <Line d="M16 74h54M16 82h54" width={1} />
        <Flat d="M14 61h56v29h-8V67H24v23H14z" fill={GOLD} />
        <Patch d={oval(21, 84, 1.1) + oval(65.5, 84, 1.1) + oval(65.5, 72, 1.1)} fill={INK} />
      </Part>
      <Place x={46} y={36} turn={7}>
        <Flat d="M-31 0l4 13l5-12l5 9l5-9l5 10l5-10l5 9l5-9l5 12l5-12l4 7l3-8z" fill={WHITE} />
        <Part d="M16-24q21-3 22 27L22 2z" fill={WOOD} depth={20} />
        <Part d="M-33 2q-1-25 13-26h36q10 5 9 26z" fill={WOOD} shine="M-14-20h8">
          <Flat d="M-35 3v-29h19q-10 5-10 23h44q0-17-8-23h18V3z" fill={GOLD} />
        </Part>
        <Glare x={-4} y={-12} scale={1.5} iris={LIME} />
        <Flat d="M-8-5h8v7l-4 3l-4-3z" fill={STEEL} />
      </Place>
      <Part
        d="M54 56q-18-8-26 4q-4 7-5 12q-3 6-13 3q2 11 15 9q11-2 14-15q3-9 15-9z"
        fill={PINK}
        shine="M30 63l3-3"
      />
      <Line d="M44 57q-8 2-11 13" colour={WINE} />
      <Flat d={oval(8, 88, 4.5, 2) + oval(86, 88, 4.5, 2)} fill={GOLD} />
    </>
  );
}

export function Slime(): VNode {
  return (
    <>
      <Limb d="M64 44l9-17" fill={BONE} width={4} />
      <Flat d="M70 27q-5-5 0-7q4-1 5 3q5-2 6 3q-1 5-7 3z" fill={BONE} />
      <Part
        d="M14 79q2-6 3-16q2-22 21-28q8-3 6-12q12 3 14 12q19 7 21 28q1 11 4 16q9 2 7 7q-2 4-14 3q-8 4-18 1q-12 3-24 0q-8 2-16-1q-12 1-12-4q0-4 8-6z"
        fill={LIME}
        depth={7}
        shine="M23 55q3-9 10-13M38 40l1-.5"
      >
        <Patch d="M4 80q12-5 22 0t22 0t22 0t24-2v16H4z" fill={MOSS} opacity={0.7} />
        <Patch
          d={oval(66, 56, 4) + oval(70, 68, 2.5) + oval(58, 45, 2) + oval(22, 72, 2)}
          fill={WHITE}
          opacity={0.55}
        />
      </Part>
      <Flat d={oval(33, 57, 6, 7) + oval(51, 58, 5, 5.5)} fill={WHITE} />
      <Patch d={oval(31, 58, 2.6, 3.2) + oval(49.5, 58.5, 2.2, 2.7)} fill={INK} />
      <Line d="M26 48l13 5M57 51l-11 3" width={2.4} />
      <Flat
        d="M29 69q4-2 6-1q0 5 3 5t3-5q5-1 8 0q0 3 2 3t2-3q5 1 3 6q-3 6-14 6t-13-11z"
        fill={PINE}
      />
      <Flat d={oval(10, 62, 3) + oval(86, 54, 2.5)} fill={LIME} />
    </>
  );
}
