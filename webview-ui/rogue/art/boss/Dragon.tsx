import type { VNode } from 'preact';
import { Flat, Limb, Line, Part, Patch } from '../Drawing';
import { Flame } from '../features';
import { BONE, EMBER, GOLD, RED, TAN, WHITE, WINE } from '../palette';

export function Dragon({ phase }: { phase: number }): VNode {
  const enraged = phase > 0;
  const membrane = enraged ? EMBER : WINE;
  const belly = enraged ? GOLD : TAN;
  return (
    <>
      <Part d="M46 48L30 28L10 30q-7 10-7 24q8-5 12 3q7-5 12 3l17 4z" fill={WINE} depth={6} />
      <Line d="M29 30L15 57M30 30l-3 30" />
      <Part
        d={
          enraged
            ? 'M56 54L66 4q20-2 29 14l-8 1l3 5l-5 4q10 4 10 14l-9-2l1 6l-7 1q6 6 4 14q-10-6-16 3z'
            : 'M56 54L68 10q20 2 27 22q-10 0-7 13q-10-1-8 13q-8-3-12 6z'
        }
        fill={membrane}
        depth={4}
      >
        <Line d={enraged ? 'M66 5l21 22M66 5l15 42M66 5l3 56' : 'M68 11l20 34M68 11l12 47'} />
      </Part>
      <Limb
        d={enraged ? 'M58 54l8-49q17-1 26 10' : 'M58 54l10-43q16 2 24 17'}
        fill={RED}
        width={3.4}
      />
      <Part d="M66 76q18 8 19-6l-5 1l8-13l7 14l-4-1q0 22-27 17z" fill={RED} />
      <Part d="M30 72h12v17H22q0-6 7-7z" fill={WINE} />
      <Flat d="M49 25l10 2l-6 6l8 5l-7 4l9 5l8 1l-3 6l10 2l-6 5l8 5l-10 4z" fill={GOLD} />
      <Part
        d="M34 30l15-6q7 11 4 22q19 8 19 26q0 15-22 15q-22 0-22-20q0-11 7-21q3-7-1-16z"
        fill={RED}
        depth={5}
      >
        <Part d="M26 30h14q5 11 1 20q-4 14 10 39H24z" fill={belly} depth={2} />
        <Line d="M34 45l8 1M30 53l10 2M28 62l12 1M28 71l15-1M32 79l14-2" width={1} />
        <Patch
          d="M56 32l-11 5l11 3zM56 41l-11 4l13 4zM64 50l-11 5l15 1zM71 58l-12 3l15 3z"
          fill={enraged ? GOLD : WINE}
        />
      </Part>
      <Part
        d="M54 74q0-10 10-10q11 2 9 14l-2 5l2 6H51q0-6 7-7q-4-3-4-8z"
        fill={RED}
        shine="M58 71q1-3 4-3"
      />
      <Limb d="M49 55l-2 10l-8 1" fill={RED} width={5} />
      <Flat
        d="M39 63l-6 3l5 1l-2 5l6-3zM48 89l5-5l1 5zM55 89l4-5l2 5zM19 89l5-5l1 5zM26 89l4-5l2 5z"
        fill={BONE}
      />
      <Part d="M32 15q1-9 10-13q-3 7-1 13z" fill={BONE} depth={2} />
      {enraged && <Flat d="M10 29l26-3l-2 12l-18 6z" fill={GOLD} />}
      <Part
        d={enraged ? 'M15 43l17-9l4-7l9 4q-5 14-26 17z' : 'M10 31l26-5l9 4q-6 10-31 7z'}
        fill={RED}
        depth={2}
      />
      <Part
        d="M5 24l3-6l5 2l8-1q5-8 18-7q9 2 10 9l6 3l-6 3l3 6l-10 0l-7-4l-26 3q-4-2-4-8z"
        fill={RED}
        shine="M25 17q3-2 6-2"
      />
      <Part d="M39 15q12 0 20-13q0 16-15 20z" fill={BONE} depth={2} />
      <Flat d="M10 32l2.5 5l2-5.5zM18 31l2 4l2-4.5zM26 30l2 4l2-4.5z" fill={WHITE} />
      <Flat d="M25 23l11-5q0 7-5 7z" fill={enraged ? WHITE : GOLD} />
      <Line d="M23 23.5L37 17M30.5 21v3M9 24l2 1" width={1.8} />
      {enraged && (
        <>
          <Part
            d="M27 32Q8 32 3 48l4-1q-7 9-5 22l4-4q0 9 5 15l2-9l7 6l-1-12l6 2q-7-16-5-23q2-8 7-12z"
            fill={EMBER}
            depth={0}
          >
            <Patch d="M25 32Q10 36 8 54l2-1l1 14l3-7l3 3q-4-19 8-31z" fill={GOLD} />
            <Patch d="M23 33q-10 4-11 17q4-11 11-17z" fill={WHITE} />
          </Part>
          <Flame x={90} y={67} scale={0.75} />
        </>
      )}
    </>
  );
}
