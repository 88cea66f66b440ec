import type { VNode } from 'preact';
import { BothSides, Flat, Line, Part, Patch, Place } from './Drawing';
import { BONE, EMBER, GOLD, INK, RED } from './palette';
import { oval } from './paths';

interface Spot {
  x: number;
  y: number;
  scale?: number;
}

/** A pair of scowling eyes that look left, at the hero. */
export function Glare({
  iris = GOLD,
  ...spot
}: Spot & { iris?: string; mirrored?: boolean }): VNode {
  return (
    <Place {...spot}>
      <BothSides axis={0}>
        <Flat d="M-10-3l8 3q-1 4-4.5 3.5T-10-3z" fill={iris} />
        <Line d="M-11-3.5l9.5 3.5" width={2} />
      </BothSides>
      <Patch d={oval(-6.6, 0.4, 1.3, 1.8) + oval(5, 0.6, 1.3, 1.8)} fill={INK} />
    </Place>
  );
}

/** About 30 across, centred between the eyes. */
export function Skull({ glow = RED, ...spot }: Spot & { glow?: string; turn?: number }): VNode {
  return (
    <Place {...spot}>
      <Part d="M-9 8h18l-1 9q-8 4-16 0z" fill={BONE} depth={2}>
        <Patch d="M-7 9H6v6H-7z" fill={INK} />
      </Part>
      <Part
        d="M-15-2q0-14 15-14t16 14q0 5-2 7q0 4-6 4l-1 4H-8l-1-4q-5 0-5-4z"
        fill={BONE}
        shine="M-11-7q2-5 7-6"
      />
      <Patch d="M-12-3l9 2q1 7-5 6.5T-12-3zM10-3L1-1q-1 7 5 6.5T10-3zM-1 4.5l2 4h-4z" fill={INK} />
      <Patch d={oval(-7.5, 1.6, 1.8) + oval(5.2, 1.6, 1.8)} fill={glow} />
      <Line d="M-4.5 10.5v2.5M-.5 10.5v2.5M3.5 10.5v2.5M6-15l-2 4l3 2l-1 3" width={1.1} />
    </Place>
  );
}

/** About 24 high, standing on its spot. */
export function Flame({
  fill = EMBER,
  core = GOLD,
  ...spot
}: Spot & { fill?: string; core?: string; turn?: number }): VNode {
  return (
    <Place {...spot}>
      <Flat d="M0 0q-8 0-8-8q0-4 2-8l2 3q0-7 6-11q-1 6 3 9l2-2q2 5 1 10T0 0z" fill={fill} />
      <Patch d="M0-2q-4 0-4-4t4-8q0 3 3 5q3 7-3 7z" fill={core} />
    </Place>
  );
}

/** An open, long-fingered hand that points up from its wrist. */
export function Claw({
  fill,
  ...spot
}: Spot & { fill: string; turn?: number; mirrored?: boolean }): VNode {
  return (
    <Place {...spot}>
      <Flat
        d="M-2.5 1l-1-3l-4-3v-5l2.5 4l2 1l-1.5-6l2-5l.7 5l1.5 3l1-5l3-4l-.7 5l-.3 5l2.5-3l3.5-1.5l-2 3.5l-4 6v3z"
        fill={fill}
      />
    </Place>
  );
}
