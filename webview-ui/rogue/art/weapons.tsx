import type { VNode } from 'preact';
import { type Item, type Quality, qualityOf } from '../../../src/games/rogue/items';
import { Drawing, GOLD, STEEL, WOOD } from './Drawing';

const METALS: Record<Quality, string> = { rusty: '#b9784a', ordinary: STEEL, legendary: GOLD };

/** Upright, with its grip at (48, 74). */
export function WeaponShape({ item }: { item: Item }): VNode {
  const metal = METALS[qualityOf(item)];
  switch (item.weapon) {
    case 'sword':
      return (
        <g>
          <path d="M48 4l7 10v50H41V14z" fill={metal} />
          <path d="M48 16v42" opacity="0.35" />
          <path d="M45 68h6v15h-6z" fill={WOOD} />
          <rect x="33" y="62" width="30" height="7" rx="3" fill={metal} />
          <circle cx="48" cy="86" r="4.5" fill={metal} />
        </g>
      );
    case 'axe':
      return (
        <g>
          <rect x="45" y="8" width="6" height="82" rx="3" fill={WOOD} />
          <path d="M43 19h12q7-1 12-10q14 19 0 38q-5-11-12-12H43l-8-8z" fill={metal} />
          <path d="M66 18q5 10 0 20" opacity="0.35" />
        </g>
      );
    case 'spear':
      return (
        <g>
          <rect x="45.5" y="28" width="5" height="65" rx="2.5" fill={WOOD} />
          <path d="M48 2l9 22l-6 8h-6l-6-8z" fill={metal} />
          <path d="M48 12v16" opacity="0.35" />
          <path d="M43 32h10l3 10l-8-3l-8 3z" fill="#cf4a4a" />
        </g>
      );
  }
}

export function WeaponArt({ item }: { item: Item }): VNode {
  return (
    <Drawing>
      <g transform="rotate(35 48 48)">
        <WeaponShape item={item} />
      </g>
      {qualityOf(item) === 'legendary' && (
        <path
          d="M22 14l2 7l7 2l-7 2l-2 7l-2-7l-7-2l7-2zM76 62l2 5l5 2l-5 2l-2 5l-2-5l-5-2l5-2z"
          fill={GOLD}
          stroke="none"
        />
      )}
    </Drawing>
  );
}
