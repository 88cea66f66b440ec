// A weapon raises one stat, as in Classic, and brings a skill.
import { type Dice, pick } from '../../../random';
import { type Item, ITEM_STATS, type ItemStat, type Weapon, WEAPONS } from '../../items';
import type { MoveKind } from './moves';

const SKILL_OF: Record<Weapon, Record<ItemStat, MoveKind>> = {
  axe: { damage: 'cleave', critical: 'execute', defence: 'rend' },
  sword: { damage: 'whirl', critical: 'hone', defence: 'deflect' },
  spear: { damage: 'skewer', critical: 'twinThrust', defence: 'trip' },
};

/** What one grade adds to each stat. */
const PER_GRADE: Record<ItemStat, number> = { damage: 1, defence: 1, critical: 6 };

export function skillOf({ weapon, stat }: Item): MoveKind {
  return SKILL_OF[weapon][stat];
}

export function gradeOf({ stat, amount }: Item): number {
  return amount / PER_GRADE[stat];
}

export function improved(item: Item, grades: number): Item {
  return { ...item, amount: Math.max(1, gradeOf(item) + grades) * PER_GRADE[item.stat] };
}

/** It never has the skill of the weapon that is held. */
export function rollWeapon(dice: Dice, grade: number, held: Item): Item {
  const all = WEAPONS.flatMap((weapon) =>
    ITEM_STATS.map((stat) => ({ weapon, stat, amount: grade * PER_GRADE[stat] })),
  );
  return pick(
    dice,
    all.filter((item) => skillOf(item) !== skillOf(held)),
  );
}

export function saleValueOf(item: Item): number {
  return 20 + 7 * gradeOf(item);
}
