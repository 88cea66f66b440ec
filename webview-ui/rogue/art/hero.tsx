import type { VNode } from 'preact';
import type { Item } from '../../../src/games/rogue/items';
import { BothSides, Drawing, GOLD, INK, Shadow, STEEL, WOOD } from './Drawing';
import { WeaponShape } from './weapons';

const TUNIC = '#3f7fd6';
const CRIMSON = '#cf4a4a';

export function HeroArt({ item }: { item: Item | null }): VNode {
  return (
    <Drawing>
      <Shadow />
      <path d="M35 46h26l7 36H28z" fill={CRIMSON} />
      <BothSides>
        <path d="M38 72h8v17H34q0-5 4-6z" fill="#7c8796" />
      </BothSides>
      <path d="M60 50l13 10l-4 6l-11-7z" fill={STEEL} />
      <path d="M36 46h24l3 30H33z" fill={TUNIC} />
      <path d="M34 64h28v5H34z" fill={WOOD} />
      <path d="M45 63h6v7h-6z" fill={GOLD} />
      <path d="M48 17q0-13-14-11q-9 2-9 12q7-6 15 1z" fill={CRIMSON} />
      <path d="M33 31a15 15 0 0 1 30 0v12q-15 9-30 0z" fill={STEEL} />
      <path d="M39 30h21v4h-8v8h-4v-8h-9z" fill={INK} />
      <path d="M16 50l13-4l13 4v12q0 11-13 17q-13-6-13-17z" fill={TUNIC} />
      <path d="M29 53l6 9l-6 9l-6-9z" fill={GOLD} />
      {item && (
        <g transform="translate(72 63) rotate(12) scale(0.72) translate(-48 -74)">
          <WeaponShape item={item} />
        </g>
      )}
      <circle cx="72" cy="63" r="4.5" fill={STEEL} />
    </Drawing>
  );
}
