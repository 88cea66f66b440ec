// Relics that bring gold, and that turn what is hoarded into strength.
import { message } from '../../../../messages';
import { addCritical, hitHarder, isGamble, softenBlow } from '../../../fight/trait';
import type { FamilyEntry, RelicEntry } from '../perk';

const INTEREST = 20;
const SCALES_GOLD = 70;
const DISCOUNT_PERCENT = 30;

function pointsFor(held: number, goldEach: number, most: number): number {
  return Math.min(most, Math.floor(held / goldEach));
}

export const GOLD: FamilyEntry = {
  name: message('Gold'),
  bond: {
    name: message('Interest'),
    text: message(
      'Each fight pays {1} more gold, and you hit {0}% harder for each 100 that you hold.',
      INTEREST,
    ),
    amount: 22,
    afterFight: () => ({ gold: INTEREST }),
    alter: (plan, percent) => hitHarder(plan, percent * Math.floor(plan.gold / 100)),
  },
};

export const GOLD_RELICS = {
  purse: {
    name: message("Thief's Purse"),
    rarity: 'common',
    text: message('Every hit and counter steals {0} gold.'),
    amount: 2,
    alter({ both }, gold) {
      both.forEach((branch) => (branch.loot += gold * branch.hits));
    },
  },
  goldTooth: {
    name: message('Gold Tooth'),
    rarity: 'common',
    text: message('You hit 1% harder for each {0} gold that you hold, by up to {1}%.', 100),
    amount: 3,
    alter: (plan, gold) => hitHarder(plan, pointsFor(plan.gold, gold, 100)),
  },
  scales: {
    name: message("Merchant's Scales"),
    rarity: 'common',
    text: message('You gain {1} gold, and shops charge {0}% less.', SCALES_GOLD),
    amount: DISCOUNT_PERCENT,
    dowry: SCALES_GOLD,
    priceShare: 1 - DISCOUNT_PERCENT / 100,
  },
  kettle: {
    name: message('Camp Kettle'),
    rarity: 'common',
    text: message('After each fight you heal 1 for each {0} gold that you hold, by up to {1}.', 12),
    amount: 20,
    afterFight: (held, gold) => ({ hitPoints: pointsFor(held, gold, 12) }),
  },
  mail: {
    name: message('Gilded Mail'),
    rarity: 'uncommon',
    text: message('Blows are 1% smaller for each {0} gold that you hold, by up to {1}%.', 40),
    amount: 7,
    alter: (plan, gold) => softenBlow(plan, pointsFor(plan.gold, gold, 40)),
  },
  pickaxe: {
    name: message('Pickaxe'),
    rarity: 'uncommon',
    text: message('Fights give {0} more gold, and every hit does {1} more damage.', 1),
    amount: 20,
    afterFight: (_, gold) => ({ gold }),
    alter({ both }) {
      both.forEach((branch) => (branch.extra += 1));
    },
  },
  coin: {
    name: message('Lucky Coin'),
    rarity: 'uncommon',
    text: message(
      'Double Attack and Guard are 1 point likelier for each {0} gold that you hold, by up to {1}.',
      25,
    ),
    amount: 10,
    alter(plan, gold) {
      plan.chance += isGamble(plan) ? pointsFor(plan.gold, gold, 25) : 0;
    },
  },
  sling: { name: message('Coin Sling'), rarity: 'uncommon', move: 'coinToss' },
  moneybag: { name: message('Fat Moneybag'), rarity: 'rare', move: 'bribe' },
  ring: {
    name: message('Midas Ring'),
    rarity: 'rare',
    text: message('Critical hits are 1 point likelier for each {0} gold that you hold.'),
    amount: 3,
    alter: (plan, gold) => addCritical(plan, pointsFor(plan.gold, gold, 100)),
  },
} satisfies Record<string, RelicEntry>;
