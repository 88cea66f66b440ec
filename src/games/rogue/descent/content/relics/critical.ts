// Relics that make critical hits likelier, and larger.
import { message } from '../../../../messages';
import { addCritical, addMark, isBlowComing, isSkill } from '../../../fight/trait';
import type { FamilyEntry, RelicEntry } from '../perk';

export const CRITICAL: FamilyEntry = {
  name: message('Critical'),
  bond: {
    name: message('Killing Eye'),
    text: message('The critical factor is {0} higher.'),
    amount: 1,
    alter({ both }, factor) {
      both.forEach((branch) => (branch.criticalFactor += factor));
    },
  },
};

export const CRITICAL_RELICS = {
  whetstone: {
    name: message('Whetstone'),
    rarity: 'common',
    text: message('Critical hits are {0} points likelier.'),
    amount: 33,
    alter: addCritical,
  },
  monocle: {
    name: message('Monocle'),
    rarity: 'common',
    text: message('Each turn makes critical hits {0} points likelier for the fight.'),
    amount: 9,
    alter: (plan, points) => addMark(plan, 'keen', points),
  },
  hourglass: {
    name: message('Hourglass'),
    rarity: 'common',
    text: message('When no blow is coming, critical hits are {0} points likelier.'),
    amount: 65,
    alter: (plan, points) => addCritical(plan, isBlowComing(plan) ? 0 : points),
  },
  horn: {
    name: message('Hunting Horn'),
    rarity: 'common',
    text: message('On the first {0} turns of a fight, every hit is critical.'),
    amount: 3,
    alter: (plan, turns) => addCritical(plan, plan.fight.turn <= turns ? 100 : 0),
  },
  feather: {
    name: message('Hawk Feather'),
    rarity: 'uncommon',
    text: message('The critical factor is {0} higher.'),
    amount: 1,
    alter({ both }, factor) {
      both.forEach((branch) => (branch.criticalFactor += factor));
    },
  },
  clover: {
    name: message('Four-Leaf Clover'),
    rarity: 'uncommon',
    text: message('When you land two hits or more, each is {0} points likelier to be critical.'),
    amount: 55,
    alter: (plan, points) => addCritical(plan, plan.success.hits >= 2 ? points : 0),
  },
  needle: {
    name: message('Bone Needle'),
    rarity: 'uncommon',
    text: message(
      'Hits ignore defence, and are {0} points likelier to be critical for each point of Bleed.',
    ),
    amount: 6,
    alter(plan, points) {
      plan.both.forEach((branch) => (branch.defence = 0));
      addCritical(plan, points * plan.fight.marks.bleed);
    },
  },
  spyglass: {
    name: message('Spyglass'),
    rarity: 'uncommon',
    text: message("A skill's hits are {0} points likelier to be critical."),
    amount: 70,
    alter: (plan, points) => addCritical(plan, isSkill(plan) ? points : 0),
  },
  crossbow: { name: message('Crossbow'), rarity: 'rare', move: 'deadeye' },
  hood: { name: message("Headsman's Hood"), rarity: 'rare', move: 'backstab' },
} satisfies Record<string, RelicEntry>;
