// Relics for Double Attack, and for whatever else lands many hits.
import { message } from '../../../../messages';
import { hitHarder } from '../../../fight/trait';
import type { FamilyEntry, RelicEntry } from '../perk';

export const FLURRY: FamilyEntry = {
  name: message('Flurry'),
  bond: {
    name: message('Whirlwind'),
    text: message('Whatever lands two hits or more lands {0} more.'),
    amount: 1,
    alter({ success }, hits) {
      success.hits += success.hits >= 2 ? hits : 0;
    },
  },
};

export const FLURRY_RELICS = {
  dice: {
    name: message('Loaded Dice'),
    rarity: 'common',
    text: message('Any failed action makes your next Double Attack {0} points likelier.'),
    amount: 100,
    alter({ failure }, points) {
      failure.marks.luck += points;
    },
  },
  sash: {
    name: message("Dancer's Sash"),
    rarity: 'common',
    text: message('When you land two hits or more, you dodge {0}% of the blow.'),
    amount: 58,
    alter({ success }, percent) {
      success.blowShare *= success.hits >= 2 ? 1 - percent / 100 : 1;
    },
  },
  horseshoe: {
    name: message('Horseshoe'),
    rarity: 'common',
    text: message('Double Attack is {0} points likelier.'),
    amount: 50,
    on: 'double',
    shiftsChance: 1,
  },
  knuckles: {
    name: message('Iron Knuckles'),
    rarity: 'common',
    text: message('Every hit does {0} more damage.'),
    amount: 5,
    alter({ both }, damage) {
      both.forEach((branch) => (branch.extra += damage));
    },
  },
  warDrum: {
    name: message('War Drum'),
    rarity: 'uncommon',
    text: message('Each hit makes your later hits {0}% harder for the fight.'),
    amount: 10,
    alter({ both }, percent) {
      both.forEach((branch) => (branch.marks.fury += percent * branch.hits));
    },
  },
  metronome: {
    name: message('Metronome'),
    rarity: 'uncommon',
    text: message('An action that differs from your last one hits {0}% harder.'),
    amount: 36,
    alter(plan, percent) {
      const { lastAction } = plan.fight;
      hitHarder(plan, lastAction && lastAction !== plan.action ? percent : 0);
    },
  },
  boots: {
    name: message('Winged Boots'),
    rarity: 'uncommon',
    text: message('Landing two hits or more builds {0} more Focus.'),
    amount: 2,
    alter({ success }, focus) {
      success.marks.focus += success.hits >= 2 ? focus : 0;
    },
  },
  bolas: {
    name: message('Bolas'),
    rarity: 'uncommon',
    text: message('Double Attack is {0} points likelier, and still lands one hit if it fails.'),
    amount: 15,
    on: 'double',
    shiftsChance: 1,
    addsHits: true,
    alter({ failure }) {
      failure.hits += 1;
    },
  },
  daggers: { name: message('Third Dagger'), rarity: 'rare', move: 'triple' },
  fan: { name: message('War Fan'), rarity: 'rare', move: 'storm' },
} satisfies Record<string, RelicEntry>;
