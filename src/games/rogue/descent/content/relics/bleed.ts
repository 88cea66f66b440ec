// Relics that open wounds, and that feed on them.
import { message } from '../../../../messages';
import { addMark, isBlock, percentOf, softenBlow } from '../../../fight/trait';
import type { FamilyEntry, RelicEntry } from '../perk';

const CALTROP_BLEED = 4;
const MOST_SALT_PERCENT = 40;

export const BLEED: FamilyEntry = {
  name: message('Bleed'),
  bond: {
    name: message('Open Veins'),
    text: message('Wounds bleed {0}% more.'),
    amount: 55,
    alter({ both }, percent) {
      both.forEach((branch) => (branch.bleeding += percentOf(branch.bleeding, percent)));
    },
  },
};

export const BLEED_RELICS = {
  saw: {
    name: message('Saw Blade'),
    rarity: 'common',
    text: message('Every hit and counter adds {0} Bleed.'),
    amount: 1,
    alter({ both }, bleed) {
      both.forEach((branch) => (branch.bleedPerHit += bleed));
    },
  },
  hook: {
    name: message('Barbed Hook'),
    rarity: 'common',
    text: message('Attack adds {0} Bleed.'),
    amount: 3,
    on: 'attack',
    alter: (plan, bleed) => addMark(plan, 'bleed', bleed),
  },
  caltrops: {
    name: message('Caltrops'),
    rarity: 'common',
    text: message('Monsters begin with {0} Bleed.'),
    amount: CALTROP_BLEED,
    opening: { bleed: CALTROP_BLEED },
  },
  sharkTooth: {
    name: message('Shark Tooth'),
    rarity: 'common',
    text: message('Double Attack is {0} points likelier against a monster that bleeds.'),
    amount: 40,
    on: 'double',
    alter(plan, points) {
      plan.chance += plan.fight.marks.bleed > 0 ? points : 0;
    },
  },
  leeches: {
    name: message('Jar of Leeches'),
    rarity: 'uncommon',
    text: message("Each turn you heal by {0}% of the monster's Bleed."),
    amount: 10,
    alter({ both, fight }, percent) {
      both.forEach((branch) => (branch.healing += percentOf(fight.marks.bleed, percent)));
    },
  },
  wreath: {
    name: message('Bramble Wreath'),
    rarity: 'uncommon',
    text: message('A block adds {0} Bleed.'),
    amount: 4,
    alter(plan, bleed) {
      plan.success.marks.bleed += isBlock(plan) ? bleed : 0;
    },
  },
  salt: {
    name: message('Coarse Salt'),
    rarity: 'uncommon',
    text: message(
      'Blows are {0}% smaller for each point of Bleed, by up to {1}%.',
      MOST_SALT_PERCENT,
    ),
    amount: 2,
    alter: (plan, percent) =>
      softenBlow(plan, Math.min(MOST_SALT_PERCENT, percent * plan.fight.marks.bleed)),
  },
  razor: { name: message('Straight Razor'), rarity: 'uncommon', move: 'slash' },
  lancet: { name: message('Lancet'), rarity: 'rare', move: 'rupture' },
  redMoon: {
    name: message('Red Moon'),
    rarity: 'rare',
    text: message('Each turn, Bleed grows by 1 and by {0}%.'),
    amount: 9,
    alter: (plan, percent) =>
      addMark(plan, 'bleed', 1 + percentOf(plan.fight.marks.bleed, percent)),
  },
} satisfies Record<string, RelicEntry>;
