import type { VNode } from 'preact';
import { Flat, Limb, Line, Part, Patch } from '../Drawing';
import { EMBER, GOLD, INK, PINK, RED, TAN, TEAL, VIOLET, WHITE, WINE, WOOD } from '../palette';
import { oval, sparkle } from '../paths';

export function Hood(): VNode {
  return (
    <>
      <Part
        d="M22 52Q22 20 50 8q10-4 22 2q-9 3-7 10q10 14 9 36l14 24l-14-1l-6 10l-10-6l-10 8l-10-8l-10 6l-6-10l-14 1l15-22z"
        fill={RED}
        depth={8}
        shine="M30 34q4-11 13-17"
      />
      <Patch d="M28 40l16 6q-1 10-9 8t-7-14zM67 40l-16 6q1 10 9 8t7-14z" fill={INK} />
      <Patch d={oval(36, 48.5, 2.6) + oval(59, 48.5, 2.6)} fill={WHITE} />
      <Limb d="M23 64q25 12 51 0" fill={TAN} width={4} />
      <Line d="M49 18l-1 18M45 23h8M44 30h8" width={1.8} />
    </>
  );
}

export function Sash(): VNode {
  return (
    <>
      <Part d="M78 28Q40 38 22 42Q6 48 12 62l60-10q20-8 6-24z" fill={WINE} />
      <Part
        d="M16 6q20 12 44 6q26-4 24 24q-4-8-20-5Q30 38 7 22z"
        fill={PINK}
        depth={4}
        shine="M22 17q10 4 20 4"
      />
      <Part
        d="M11 52q6 8 26 4q30-6 48 12L72 84Q58 70 36 76Q8 80 11 52z"
        fill={PINK}
        depth={4}
        shine="M19 64q6 3 14 1"
      />
      <Limb d="M16 6L7 22M85 68L72 84" fill={GOLD} width={4} />
      <Flat d={oval(22, 83, 5) + oval(37, 83, 5) + oval(52, 82, 5)} fill={GOLD} />
      <Line d="M84 75l6 5M80 80l6 5M76 85l5 5" colour={EMBER} width={2.6} />
    </>
  );
}

export function Glove(): VNode {
  return (
    <g transform="rotate(12 48 48)">
      <Part
        d="M33 62L15 43q-3-9 6-8l10 8V15q5-8 10 0V10q6-8 11 0v4q6-7 10 1v9q6-6 9 1q1 26-7 37z"
        fill={WHITE}
        depth={5}
      />
      <Line d="M41 15v20M52 14v21M62 24v13M42 44l1 9M50 44v9M58 44l-1 9" width={1.8} />
      <Part d="M32 60h33l11 26q-27 12-55 0z" fill={TEAL} depth={5} shine="M33 72l-3 8" />
      <Flat d="M31 58h35v8H31z" fill={GOLD} />
      <Flat d="M48 71l5 7l-5 7l-5-7z" fill={GOLD} />
    </g>
  );
}

export function Boots(): VNode {
  return (
    <>
      <Part
        d="M40 22h30l-2 36q8 6 19 10q7 4 5 14H38q-3-12 3-24z"
        fill={WOOD}
        depth={5}
        shine="M74 68l8 3"
      />
      <Part d="M36 12h38l-1 16H38z" fill={TAN} depth={4} shine="M42 17h10" />
      <Flat d="M37 81h56v6H60l-5-3v5H37z" fill={TAN} />
      <Line d="M61 37h7M61 45h7M61 53h7" colour={GOLD} width={2.6} />
      <Part
        d="M52 58Q48 38 28 33Q12 29 5 18q-3 17 11 23l-9 1q3 13 17 12l-6 4q9 10 28 7z"
        fill={WHITE}
        depth={4}
      />
      <Line d="M16 41l17 5M24 54l13 1" />
      <Flat d={oval(49, 61, 6)} fill={GOLD} />
    </>
  );
}

export function Purse(): VNode {
  return (
    <>
      <Part d="M34 32L24 11q8-4 14 2q6-9 13-1q8-5 15 0L56 32z" fill={VIOLET} depth={4} />
      <Part
        d="M34 30h22q24 16 24 38q0 20-35 20T10 68q0-22 24-38z"
        fill={VIOLET}
        depth={8}
        shine="M19 59q3-9 10-15"
      />
      <Line d="M38 38l-4 10M50 38l3 10" />
      <Limb d="M32 31h26q10 1 14 11" fill={TAN} width={4.5} />
      <Part d={oval(54, 80, 11)} fill={GOLD} />
      <Part d={oval(75, 74, 16)} fill={GOLD} depth={4} shine="M64 70l3-4" />
      <Patch d={sparkle(75, 74, 10)} fill={WOOD} />
    </>
  );
}

export function Amber(): VNode {
  return (
    <>
      <Limb d="M48 34Q16 20 24 9q24-7 48 0q8 11-24 25" fill={WOOD} width={3.5} />
      <Part d="M48 28q28 17 28 38q0 26-28 26T20 66q0-21 28-38z" fill={GOLD} />
      <Part
        d="M48 37q21 13 21 29q0 19-21 19T27 66q0-16 21-29z"
        fill={EMBER}
        depth={5}
        shine="M33 62q2-8 8-13"
      />
      <Patch d={oval(48, 68, 5, 7) + oval(48, 59, 3)} fill={WINE} />
      <Line d="M40 61l16 13M56 61L40 74M39 67h18" colour={WINE} width={1.8} />
      <Part d={oval(48, 30, 6)} fill={GOLD} depth={2} />
    </>
  );
}
