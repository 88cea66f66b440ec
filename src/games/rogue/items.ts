import { type Dice, pick } from '../random';
import { type Bonus, type Range, rollIn, type Stats, withBonus } from './fight/stats';

export const WEAPONS = ['axe', 'sword', 'spear'] as const;
export type Weapon = (typeof WEAPONS)[number];

export const ITEM_STATS = ['damage', 'defence', 'critical'] as const;
export type ItemStat = (typeof ITEM_STATS)[number];

export const QUALITIES = ['rusty', 'ordinary', 'legendary'] as const;
export type Quality = (typeof QUALITIES)[number];

export interface Item extends Bonus {
  weapon: Weapon;
  stat: ItemStat;
}

const SCALES: Record<ItemStat, { range: Range; ordinaryFrom: number; legendaryFrom: number }> = {
  damage: { range: [1, 10], ordinaryFrom: 3, legendaryFrom: 8 },
  defence: { range: [1, 10], ordinaryFrom: 3, legendaryFrom: 8 },
  critical: { range: [1, 40], ordinaryFrom: 15, legendaryFrom: 30 },
};

export function rollItem(dice: Dice): Item {
  const weapon = pick(dice, WEAPONS);
  const stat = pick(dice, ITEM_STATS);
  return { weapon, stat, amount: rollIn(dice, SCALES[stat].range) };
}

export function qualityOf({ stat, amount }: Item): Quality {
  if (amount >= SCALES[stat].legendaryFrom) {
    return 'legendary';
  }
  return amount >= SCALES[stat].ordinaryFrom ? 'ordinary' : 'rusty';
}

/** The item is never folded into the hero's own stats, so taking it off is exact. */
export function holding(hero: Stats, item: Item | null): Stats {
  return item ? withBonus(hero, item) : hero;
}
