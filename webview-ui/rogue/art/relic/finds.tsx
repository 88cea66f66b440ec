import type { VNode } from 'preact';
import { BothSides, Limb, Part, Patch, Place, Shade } from '../Drawing';
import { Skull } from '../features';
import { BLUE, BONE, GOLD, INK, LIME, MOSS, PINE, RED, TAN, WHITE, WOOD } from '../palette';

export function SharkTooth(): VNode {
  return (
    <>
      <Part
        d="M12 28h72l-7 9l1 5l-7 4l1 5l-6 4v6l-6 4v6l-5 3L44 92l-5-19l-4-4v-6l-5-4v-6l-6-4v-6l-7-4z"
        fill={WHITE}
        depth={0}
      >
        <Patch d="M50 24l-6 68h44V24z" fill={BLUE} opacity={0.35} />
      </Part>
      <Part
        d="M9 31Q4 12 17 6q9-1 16 8q15 11 30 0q7-9 16-8q13 6 8 25q-4 5-12 2q-27-9-54 0q-8 3-12-2z"
        fill={TAN}
        depth={4}
        shine="M14 22q0-7 4-10"
      />
    </>
  );
}

export function Feather(): VNode {
  return (
    <>
      <Part
        d="M24 72Q14 50 30 34l5 8l1-14Q56 8 88 6q1 22-10 38l-11 2l6 6Q56 76 24 72z"
        fill={TAN}
        depth={5}
      >
        <Patch
          d="M56 8l8 18l22 4l8-26zM42 18l8 21l27 6l3-8l-23-5l-8-18zM24 36l11 20l26 9l6-7l-25-9l-10-20z"
          fill={WOOD}
        />
        <Patch d="M12 56l16 8l14 14H12z" fill={BONE} />
      </Part>
      <Limb d="M10 88Q36 52 70 22" fill={BONE} width={3} />
    </>
  );
}

export function Fang(): VNode {
  return (
    <>
      <Part
        d="M26 20Q20 4 34 6q8 1 13 5q8-8 15-4q7 5 2 17Q66 64 20 90q14-22 9-46z"
        fill={WHITE}
        depth={7}
      >
        <Patch d="M22 66q10-7 13 0t18-4L20 94z" fill={RED} />
        <Part d="M16 0h56v24q-26 10-56-2z" fill={BONE} depth={0} />
      </Part>
      <Part
        d="M70 50q15 20 15 27a15 14 0 0 1-30 0q0-7 15-27z"
        fill={RED}
        depth={4}
        shine="M62 76q0-4 3-8"
      />
    </>
  );
}

export function Clover(): VNode {
  return (
    <>
      <Limb d="M48 46q0 32 16 44" fill={PINE} width={5} />
      {[-40, 50, 140, 230].map((turn) => (
        <Place key={turn} x={48} y={43} turn={turn}>
          <Part d="M0 0Q-21-16-20-29q3-15 20-6q17-9 20 6Q21-16 0 0z" fill={MOSS} depth={0}>
            <Patch d="M0-3q-10-9-9-16q3-6 9-2q6-4 9 2q1 7-9 16z" fill={LIME} />
            <Shade d={turn < 90 ? 'M0 0v-42h24V0z' : 'M0 0v-42h-24V0z'} />
          </Part>
        </Place>
      ))}
    </>
  );
}

export function Trophy(): VNode {
  return (
    <>
      <Part
        d="M14 12q20 2 34-7q14 9 34 7v44q0 24-34 36Q14 80 14 56z"
        fill={WOOD}
        depth={6}
        shine="M20 50v8"
      />
      <BothSides>
        <Part d="M32 38Q2 36 6 8q7 16 28 14z" fill={GOLD} />
      </BothSides>
      <Skull x={48} y={44} scale={1.6} glow={INK} />
    </>
  );
}
