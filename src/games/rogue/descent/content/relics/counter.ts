// Relics that make a block pay.
import { message } from '../../../../messages';
import { addMark, GUARD_POINTS_LOST_ON_REPEAT, isBlock, percentOf } from '../../../fight/trait';
import type { FamilyEntry, RelicEntry } from '../perk';

export const COUNTER: FamilyEntry = {
  name: message('Counter'),
  bond: {
    name: message('Tireless'),
    text: message('Guard is as likely straight after a Guard, and counters hit {0}% harder.'),
    amount: 60,
    alter(plan, percent) {
      const isTired = plan.action === 'guard' && plan.fight.lastAction === 'guard';
      plan.chance += isTired ? GUARD_POINTS_LOST_ON_REPEAT : 0;
      plan.success.bonus += plan.success.isCounter ? percent : 0;
    },
  },
};

export const COUNTER_RELICS = {
  spikedShield: {
    name: message('Spiked Shield'),
    rarity: 'common',
    text: message('A block throws back {0}% of the blow.'),
    amount: 55,
    alter(plan, percent) {
      plan.success.thrownBack += isBlock(plan) ? percentOf(plan.fight.intent.damage, percent) : 0;
    },
  },
  towerShield: {
    name: message('Tower Shield'),
    rarity: 'common',
    text: message('When Guard fails, you take {0}% less.'),
    amount: 35,
    on: 'guard',
    alter({ failure }, percent) {
      failure.blowShare *= 1 - percent / 100;
    },
  },
  spring: {
    name: message('Coiled Spring'),
    rarity: 'common',
    text: message('After any Guard, your next Attack hits {0}% harder.'),
    amount: 90,
    on: 'guard',
    alter: (plan, percent) => addMark(plan, 'edge', percent),
  },
  buckler: {
    name: message('Buckler'),
    rarity: 'common',
    text: message('Guard is {0} points likelier.'),
    amount: 13,
    on: 'guard',
    shiftsChance: 1,
  },
  glove: {
    name: message("Fencer's Glove"),
    rarity: 'uncommon',
    text: message('Counters hit {0}% harder, and can be critical.'),
    amount: 120,
    alter({ success, hero, fight }, percent) {
      if (success.isCounter) {
        success.bonus += percent;
        success.critical += hero.critical + fight.marks.keen;
      }
    },
  },
  salve: {
    name: message('Salve'),
    rarity: 'uncommon',
    text: message('A block heals you by {0}% of the blow.'),
    amount: 8,
    alter(plan, percent) {
      plan.success.healing += isBlock(plan) ? percentOf(plan.fight.intent.damage, percent) : 0;
    },
  },
  bell: {
    name: message('Temple Bell'),
    rarity: 'uncommon',
    text: message('A block builds {0} more Focus.'),
    amount: 1,
    alter(plan, focus) {
      plan.success.marks.focus += isBlock(plan) ? focus : 0;
    },
  },
  anchor: { name: message('Anchor'), rarity: 'uncommon', move: 'standFirm' },
  mirror: { name: message('Silver Mirror'), rarity: 'rare', move: 'reflect' },
  anvil: {
    name: message('Anvil'),
    rarity: 'rare',
    text: message('Each block makes your hits {0}% harder for the fight.'),
    amount: 40,
    alter(plan, percent) {
      plan.success.marks.fury += isBlock(plan) ? percent : 0;
    },
  },
} satisfies Record<string, RelicEntry>;
