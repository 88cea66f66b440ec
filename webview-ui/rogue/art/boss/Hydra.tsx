import type { VNode } from 'preact';
import { Flat, Limb, Line, Part, Patch, Place } from '../Drawing';
import { EMBER, GOLD, LIME, MOSS, RED, TEAL, WHITE, WINE } from '../palette';

interface Neck {
  d: string;
  skin: string;
  head: { x: number; y: number; turn?: number; scale: number; mirrored?: boolean };
}

const HIGH: Neck = {
  skin: TEAL,
  d: 'M50 70Q62 44 54 30q-3-8-6-12',
  head: { x: 46, y: 16, scale: 0.95 },
};
const LEFT: Neck = {
  skin: TEAL,
  d: 'M42 74Q38 48 25 39',
  head: { x: 23, y: 38, scale: 0.85, turn: -5 },
};
const RIGHT: Neck = { skin: TEAL, d: 'M62 72q20-12 17-32', head: { x: 78, y: 38, scale: 0.78 } };
const LOW: Neck = {
  skin: TEAL,
  d: 'M42 76q-10-2-21-16',
  head: { x: 19, y: 61, scale: 0.75, turn: -12 },
};
const FAR_RIGHT: Neck = {
  skin: MOSS,
  d: 'M56 70q14-30 18-54',
  head: { x: 76, y: 14, scale: 0.7, mirrored: true },
};
const FAR_LEFT: Neck = {
  skin: MOSS,
  d: 'M50 70Q42 34 20 17',
  head: { x: 18, y: 15, scale: 0.65, turn: 8 },
};
const LAST: Neck = {
  skin: MOSS,
  d: 'M60 80q10 0 18-16',
  head: { x: 80, y: 59, scale: 0.66, mirrored: true },
};

/** Back to front. */
function necksIn(phase: number): Neck[] {
  if (phase === 0) {
    return [RIGHT, HIGH, LEFT];
  }
  return phase === 1
    ? [FAR_RIGHT, RIGHT, HIGH, LEFT, LOW]
    : [FAR_LEFT, FAR_RIGHT, RIGHT, HIGH, LEFT, LOW, LAST];
}

export function Hydra({ phase }: { phase: number }): VNode {
  const necks = necksIn(phase);
  const frill = phase > 1 ? RED : phase > 0 ? EMBER : GOLD;
  return (
    <>
      <Part d="M76 76q14 6 18-5q3 19-20 17z" fill={TEAL} />
      {necks.map((neck) => (
        <g key={neck.d}>
          <Limb d={neck.d} fill={neck.skin} width={11 * neck.head.scale} />
          <Place x={-2.6 * neck.head.scale} y={1}>
            <Line d={neck.d} colour={LIME} width={3 * neck.head.scale} />
          </Place>
        </g>
      ))}
      <Part
        d="M30 70q0-9 8-8q13 6 28-1q10 0 9 10q-2 11-23 11T30 70z"
        fill={TEAL}
        depth={4}
        shine="M35 67l6 1"
      >
        <Flat d="M28 72q24 10 49-2v14H28z" fill={LIME} />
        <Patch d="M45 64l4 7l4-7zM55 64l5 6l3-8zM65 62l5 6l2-8z" fill={frill} />
      </Part>
      <Part
        d="M18 80q1-9 11-7q23 9 46-1q10-1 10 8q-2 11-33 11T18 80z"
        fill={TEAL}
        depth={4}
        shine="M24 77l7 1"
      >
        <Patch d="M35 74l3 8l6-7zM47 76l4 7l5-7zM59 75l6 7l3-8zM71 73l7 6l1-8z" fill={frill} />
        <Flat d="M16 81q36 11 72-1v14H16z" fill={LIME} />
        <Line d="M28 84l-1 5M37 86v5M46 86.5v5M55 86.5v5M64 85.5l1 5M73 84l1 5" width={1} />
      </Part>
      {necks.map((neck) => (
        <Place key={neck.d} {...neck.head}>
          <Head skin={neck.skin} frill={frill} />
        </Place>
      ))}
    </>
  );
}

function Head({ skin, frill }: { skin: string; frill: string }): VNode {
  return (
    <>
      <Part d="M-4-7l4-8l4 5l9-4l-1 8l7 2l-6 5l4 7L6 7z" fill={frill} depth={2} />
      <Flat d="M-18 1H0v7l-14 3z" fill={WINE} />
      <Part d="M-16 10L-2 6l2-5l8 2q-3 12-22 11z" fill={skin} depth={2} />
      <Part
        d="M-21-1q0-4 9-5q5-5 13-3q9 3 7 12Q4 6-1 3h-18z"
        fill={skin}
        depth={2}
        shine="M-16-3l3-.5"
      />
      <Flat d="M-18 3l2 6l2-6zM-10 3l1.5 4l2-4z" fill={WHITE} />
      <Flat d="M-8-2l9-4q0 6-4 6z" fill={GOLD} />
      <Line d="M-9-2L2-6.5M-3.5-3.5v2.5" width={1.7} />
    </>
  );
}
