import type { VNode } from 'preact';
import { BothSides, Flat, Limb, Line, Part, Patch } from '../Drawing';
import { Flame, Glare } from '../features';
import { EMBER, GOLD, IRON, STONE, WHITE, WOOD } from '../palette';
import { oval } from '../paths';

export function ForgeTitan({ phase }: { phase: number }): VNode {
  const heat = phase > 0 ? GOLD : EMBER;
  return (
    <>
      <BothSides>
        <Part d="M30 68h15l-1 21H24q0-6 6-8z" fill={IRON} depth={3} />
        <Part d="M30 30V10h9v20z" fill={IRON} depth={2} />
        <Flame x={34.5} y={12} scale={phase > 0 ? 0.6 : 0.4} fill={heat} />
      </BothSides>
      <Limb d="M74 38l11 16l-2 12" fill={IRON} width={12} />
      <Part d={oval(83, 70, 8)} fill={STONE} depth={3} />
      <Part d="M20 30q28-10 56 0l-8 42H28z" fill={IRON} depth={7} shine="M27 36l8-3" />
      <Flat d="M35 64V52q0-10 13-10t13 10v12z" fill={heat} />
      <Patch d="M39 64q0-12 9-16q9 4 9 16z" fill={phase > 0 ? WHITE : GOLD} />
      <Line d="M41 44v20M48 42v22M55 44v20" width={2.2} />
      <Flat d="M27 66h42v7H27z" fill={WOOD} />
      <BothSides>
        <Part d="M30 28Q10 24 10 42l20 3z" fill={STONE} depth={3} />
      </BothSides>
      <Limb d="M19 46l-4 16" fill={IRON} width={11} />
      <Limb d="M13 46v34" fill={WOOD} width={4} />
      <Part d="M1 72h25v16H1z" fill={STONE} depth={4} shine="M4 76h8">
        <Patch d="M0 70h5v20H0zM22 70h5v20h-5z" fill={heat} />
      </Part>
      <Part d={oval(14, 61, 7)} fill={STONE} depth={2} />
      <Part d="M38 16l10-6l10 6v16l-10 5l-10-5z" fill={STONE} depth={3} shine="M41 18l4-2" />
      <Glare x={48} y={23} scale={0.8} iris={heat} />
      <Line d="M44 30v4M48 30v5M52 30v4" width={1.2} />
    </>
  );
}
