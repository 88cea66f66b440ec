import type { VNode } from 'preact';
import type { Monster, Species } from '../../../src/games/rogue/monsters';
import { BONE, BothSides, Drawing, GOLD, INK, Shadow, STEEL, WOOD } from './Drawing';

const FIGURES: Record<Species, () => VNode> = {
  ogre: Ogre,
  skeleton: Skeleton,
  golem: Golem,
  bat: Bat,
  dragon: Dragon,
};

export function MonsterArt({ monster }: { monster: Monster }): VNode {
  const Figure = FIGURES[monster.species];
  return (
    <Drawing>
      <Shadow />
      <Figure />
      {monster.rank === 'elite' && <path d="M38 18l-2-13l7 6l5-8l5 8l7-6l-2 13z" fill={GOLD} />}
    </Drawing>
  );
}

function Ogre(): VNode {
  const skin = '#86ad55';
  return (
    <g>
      <BothSides>
        <g fill={skin}>
          <path d="M34 74h11v15H30q0-5 4-6z" />
          <path d="M32 42q-14 4-16 22l9 3l8-12z" />
          <path d="M35 28l-9-5q0 10 9 12z" />
        </g>
      </BothSides>
      <ellipse cx="48" cy="58" rx="21" ry="20" fill={skin} />
      <path d="M28 67q20 7 40 0l-2 12l-7-2l-5 5l-6-4l-6 4l-5-5l-7 2z" fill={WOOD} />
      <path d="M35 28q0-12 13-12t13 12l3 10q0 11-16 11t-16-11z" fill={skin} />
      <path d="M39 41q9-3 18 0" />
      <BothSides>
        <g>
          <path d="M38 42l1-8l4 7z" fill={BONE} stroke-width="1.5" />
          <circle cx="42" cy="29" r="1" fill={INK} />
          <path d="M38 24l7 3" />
        </g>
      </BothSides>
      <path d="M18 74l-11-44q-1-9 7-10q7 0 7 9l3 44z" fill={WOOD} />
      <path d="M11 31h2M15 41h2" />
      <circle cx="20" cy="66" r="6" fill={skin} />
      <circle cx="76" cy="66" r="6" fill={skin} />
    </g>
  );
}

function Skeleton(): VNode {
  const limbs = 'M42 72l-3 16h-5M54 72l3 16h5M37 50l-8 9l-8 2M59 50l9 8l1 10';
  return (
    <g>
      <path d={limbs} stroke-width="7" />
      <path d={limbs} stroke={BONE} stroke-width="3" />
      <path d="M45 42h6v28h-6z" fill={BONE} />
      <path d="M36 48h24q1 15-12 17q-13-2-12-17z" fill={BONE} />
      <path d="M39 53h6M51 53h6M41 58h4M51 58h4" />
      <path d="M38 68h20l-4 8H42z" fill={BONE} />
      <path d="M34 30a14 14 0 0 1 28 0q0 7-6 9v6H40v-6q-6-2-6-9z" fill={BONE} />
      <BothSides>
        <g>
          <circle cx="42" cy="30" r="3.5" fill={INK} />
          <circle cx="42" cy="30" r="1.3" fill="#ff6b5e" stroke="none" />
          <path d="M45 41v4" stroke-width="1.5" />
        </g>
      </BothSides>
      <path d="M48 35l1 2h-2z" fill={INK} />
      <path d="M17 55q-8-16-2-34q9 14 8 33z" fill={STEEL} />
      <path d="M13 56l14-2M20 56l2 11" stroke={WOOD} stroke-width="4" />
    </g>
  );
}

function Golem(): VNode {
  const stone = '#97a0ad';
  const darkStone = '#707a89';
  const glow = '#6ff0e0';
  return (
    <g>
      <BothSides>
        <g>
          <path d="M33 70h12v19H29z" fill={darkStone} />
          <path d="M16 46h11v18H15z" fill={darkStone} />
          <path d="M11 62l17-1l2 14l-6 5H12l-3-7z" fill={stone} />
        </g>
      </BothSides>
      <path d="M27 33h42l-2 24l-6 16H35l-6-16z" fill={stone} />
      <BothSides>
        <path d="M13 36l8-7l12 3l-2 15l-17 3z" fill={stone} />
      </BothSides>
      <path d="M39 17h18l3 6l-2 16H38l-2-16z" fill={darkStone} />
      <path d="M41 27h4M51 27h4" stroke={glow} stroke-width="3" />
      <path d="M48 46l6 8l-6 8l-6-8z" fill={glow} />
      <path d="M66 54l-6 3l-1 6M34 66l6-2M43 34h10" />
      <path d="M65 31l10-2l6 6l-7 2l-4-2l-4 2z" fill="#6f9e52" stroke-width="1.5" />
    </g>
  );
}

function Bat(): VNode {
  const fur = '#8566b8';
  return (
    <g>
      <BothSides>
        <g>
          <path d="M38 42l-18-18q-14 10-17 34q8-6 13 3q7-6 11 3q6-6 13-2z" fill="#a888d9" />
          <path d="M20 24l-4 36M20 24l7 39" stroke-width="1.5" />
          <path d="M36 33l-3-21l13 13z" fill={fur} />
          <path d="M44 69l-1 7l-3 2" />
        </g>
      </BothSides>
      <ellipse cx="48" cy="56" rx="11" ry="15" fill={fur} />
      <ellipse cx="48" cy="36" rx="14" ry="13" fill={fur} />
      <path d="M41 41q7 3 14 0" />
      <BothSides>
        <g stroke-width="1.2">
          <path d="M38 31l8 3q-2 4-6 2z" fill={GOLD} />
          <path d="M42 42l2 6l2-5z" fill={BONE} />
        </g>
      </BothSides>
    </g>
  );
}

function Dragon(): VNode {
  const scales = '#cf4a4a';
  return (
    <g>
      <path d="M62 82q22 4 22-12l-4 1l7-11l6 12l-4-1q0 21-29 17z" fill={scales} />
      <BothSides>
        <path d="M38 46l-20-36q-14 16-16 44q8-7 13 2q7-7 11 3q6-4 12 2z" fill="#96303f" />
      </BothSides>
      <BothSides>
        <path d="M18 10l-3 45M18 10l8 48" stroke-width="1.5" />
      </BothSides>
      <path d="M39 40h18q10 18 9 34q-1 13-18 13t-18-13q-1-16 9-34z" fill={scales} />
      <path d="M43 50h10q7 22 3 36H40q-4-14 3-36z" fill={GOLD} />
      <path d="M41 62h14M39 70h18M39 78h18" stroke-width="1.2" />
      <BothSides>
        <g>
          <path d="M25 89q-1-17 9-17q7 3 6 17z" fill={scales} />
          <path d="M38 23q-9-7-6-20q4 10 12 13z" fill={BONE} />
        </g>
      </BothSides>
      <path d="M48 14l11 5l6 11l-7 7l-2 13H40l-2-13l-7-7l6-11z" fill={scales} />
      <BothSides>
        <g stroke-width="1.3">
          <path d="M37 26l9 5q-5 4-8 0z" fill={GOLD} />
          <path d="M41 50l2 6l2-6z" fill={BONE} />
          <path d="M44 43l1 2" stroke-width="2" />
        </g>
      </BothSides>
    </g>
  );
}
