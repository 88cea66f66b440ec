// Relics that work at low health, and relics that spend it.
import { message } from '../../../../messages';
import { addCritical, addMark, hitHarder, isGamble, softenBlow } from '../../../fight/trait';
import type { FamilyEntry, RelicEntry } from '../perk';

export const DESPERATE_AT = 60;
const DEFIANT_AT = 100;

export const LAST_STAND: FamilyEntry = {
  name: message('Last Stand'),
  bond: {
    name: message('Defiance'),
    text: message(
      'What works at {1} HP or fewer now works at {2}, and you hit {0}% harder while it does.',
      DESPERATE_AT,
      DEFIANT_AT,
    ),
    amount: 30,
    desperateAt: DEFIANT_AT,
    alter: (plan, percent) => hitHarder(plan, plan.isDesperate ? percent : 0),
  },
};

export const LAST_STAND_RELICS = {
  bandage: {
    name: message('Bandage'),
    rarity: 'common',
    text: message('At {1} HP or fewer, you heal {0} each turn.', DESPERATE_AT),
    amount: 2,
    alter({ both, isDesperate }, hitPoints) {
      both.forEach((branch) => (branch.healing += isDesperate ? hitPoints : 0));
    },
  },
  warPaint: {
    name: message('War Paint'),
    rarity: 'common',
    text: message('At {1} HP or fewer, you hit {0}% harder.', DESPERATE_AT),
    amount: 50,
    alter: (plan, percent) => hitHarder(plan, plan.isDesperate ? percent : 0),
  },
  amber: {
    name: message('Amber Amulet'),
    rarity: 'common',
    text: message('At {1} HP or fewer, blows are {0}% smaller.', DESPERATE_AT),
    amount: 25,
    alter: (plan, percent) => softenBlow(plan, plan.isDesperate ? percent : 0),
  },
  glassBlade: {
    name: message('Glass Blade'),
    rarity: 'common',
    text: message('You hit {0}% harder, but blows are a fifth larger.'),
    amount: 50,
    alter: hitHarder,
    scaleBlow: () => 1.2,
  },
  fang: {
    name: message('Vampire Fang'),
    rarity: 'uncommon',
    text: message('At {1} HP or fewer, you heal by {0}% of what your hits take.', DESPERATE_AT),
    amount: 6,
    alter({ both, isDesperate }, percent) {
      both.forEach((branch) => (branch.leech += isDesperate ? percent : 0));
    },
  },
  candle: {
    name: message('Last Candle'),
    rarity: 'uncommon',
    text: message('At {1} HP or fewer, each turn builds {0} more Focus.', DESPERATE_AT),
    amount: 1,
    alter: (plan, focus) => addMark(plan, 'focus', plan.isDesperate ? focus : 0),
  },
  trophy: {
    name: message("Giant's Skull"),
    rarity: 'uncommon',
    text: message('At {1} HP or fewer, critical hits are {0} points likelier.', DESPERATE_AT),
    amount: 45,
    alter: (plan, points) => addCritical(plan, plan.isDesperate ? points : 0),
  },
  nail: { name: message("Martyr's Nail"), rarity: 'uncommon', move: 'bloodStrike' },
  chalice: { name: message('Dark Chalice'), rarity: 'rare', move: 'sacrifice' },
  heart: {
    name: message('Stone Heart'),
    rarity: 'rare',
    text: message(
      'At {1} HP or fewer, Double Attack and Guard are {0} points likelier.',
      DESPERATE_AT,
    ),
    amount: 20,
    alter(plan, points) {
      plan.chance += plan.isDesperate && isGamble(plan) ? points : 0;
    },
  },
} satisfies Record<string, RelicEntry>;
