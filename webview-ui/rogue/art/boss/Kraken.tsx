import type { VNode } from 'preact';
import { BothSides, Limb, Part, Patch } from '../Drawing';
import { Glare } from '../features';
import { BONE, GOLD, PINK, RED, VIOLET, WHITE } from '../palette';
import { oval } from '../paths';

export function Kraken({ phase }: { phase: number }): VNode {
  const skin = phase > 0 ? RED : VIOLET;
  return (
    <>
      <BothSides>
        <Limb d="M36 66Q8 70 8 44q0-16 10-16q7 2 2 9" fill={skin} width={7} />
        <Limb d="M38 72Q26 90 12 84q-9-5-4-12" fill={skin} width={8} />
        <Limb d="M44 72q0 16-12 16" fill={skin} width={7} />
        <Patch
          d={
            oval(11, 46, 1.6) +
            oval(13, 55, 1.6) +
            oval(20, 62, 1.6) +
            oval(16, 82, 1.6) +
            oval(24, 81, 1.6)
          }
          fill={BONE}
        />
        {phase > 0 && <Limb d="M32 50Q14 30 16 14q2-9 9-6" fill={skin} width={5} />}
        <Part d="M40 10L22 22l12 12z" fill={skin} depth={2} />
      </BothSides>
      <Part
        d="M48 2q20 12 21 36q0 8-4 13q8 6 4 16q-6 10-21 10T27 67q-4-10 4-16q-4-5-4-13Q28 14 48 2z"
        fill={skin}
        depth={6}
        shine="M34 30q1-10 9-18"
      >
        <Patch d={oval(52, 20, 3) + oval(58, 32, 2.4) + oval(46, 34, 2.2)} fill={PINK} />
      </Part>
      <Glare x={48} y={56} scale={1.7} iris={phase > 0 ? WHITE : GOLD} />
      <Part d="M42 67q6-4 12 0l-6 12z" fill={BONE} depth={1.5} />
    </>
  );
}
