// What a slain boss offers. Each changes a rule, at a price.
import { message } from '../../../../messages';
import { MOST_FOCUS } from '../../../fight/state';
import { addMark, hitHarder, isSkill, scaleHits, softenBlow } from '../../../fight/trait';
import type { RelicEntry } from '../perk';

const HOARD_GOLD = 320;
const BLINDFOLD_POINTS = 15;

export const BOSS_RELICS = {
  ironCrown: {
    name: message('Iron Crown'),
    rarity: 'boss',
    text: message('Each turn builds {0} more Focus, but you cannot Guard against a plain strike.'),
    amount: 1,
    bars: ({ action, fight }) => action === 'guard' && fight.intent.kind === 'strike',
    alter: (plan, focus) => addMark(plan, 'focus', focus),
  },
  blackSun: {
    name: message('Black Sun'),
    rarity: 'boss',
    text: message('You hit {0}% harder, but a rest no longer heals you.'),
    amount: 140,
    alter: hitHarder,
    forbidsHealingRest: true,
  },
  blindfold: {
    name: message('Blindfold'),
    rarity: 'boss',
    text: message(
      'Skills cost {0} less Focus, but Double Attack is {1} points less likely.',
      BLINDFOLD_POINTS,
    ),
    amount: 1,
    alter(plan, focus) {
      plan.focusCost = Math.max(0, plan.focusCost - (isSkill(plan) ? focus : 0));
      plan.chance -= plan.action === 'double' ? BLINDFOLD_POINTS : 0;
    },
  },
  twinMask: {
    name: message('Twin Mask'),
    rarity: 'boss',
    text: message('Attack lands one more hit, each at {0}%, but builds no Focus.'),
    amount: 85,
    on: 'attack',
    addsHits: true,
    alter(plan, percent) {
      plan.success.hits += 1;
      scaleHits(plan, percent / 100);
      addMark(plan, 'focus', -1);
    },
  },
  cloak: {
    name: message('Ghost Cloak'),
    rarity: 'boss',
    text: message('Blows are {0}% smaller, but you begin every fight with 1 Poison.'),
    amount: 40,
    alter: softenBlow,
    opening: { poison: 1 },
  },
  hoard: {
    name: message('Cursed Hoard'),
    rarity: 'boss',
    text: message('You gain {0} gold, but slain monsters drop none.'),
    amount: HOARD_GOLD,
    dowry: HOARD_GOLD,
    goldShare: 0,
  },
  stormJar: {
    name: message('Bottled Storm'),
    rarity: 'boss',
    text: message('You begin every fight with full Focus, but blows are {0}% larger.'),
    amount: 5,
    opening: { focus: MOST_FOCUS },
    scaleBlow: (_, percent) => 1 + percent / 100,
  },
  smokeBomb: {
    name: message('Smoke Bomb'),
    rarity: 'boss',
    text: message(
      'Blows are {0}% smaller on the first three turns of a fight, but a fifth larger after that.',
    ),
    amount: 85,
    alter: (plan, percent) => softenBlow(plan, plan.fight.turn <= 3 ? percent : -20),
  },
  chain: {
    name: message("Titan's Chain"),
    rarity: 'boss',
    text: message('Guard never fails, but costs {0} Focus and builds none.'),
    amount: 1,
    on: 'guard',
    alter(plan, focus) {
      plan.chance += 200;
      plan.focusCost += focus;
      addMark(plan, 'focus', -1);
    },
  },
  grail: {
    name: message('Cracked Grail'),
    rarity: 'boss',
    text: message('You heal {0} after each fight, but have one relic fewer to choose from.'),
    amount: 6,
    afterFight: (_, hitPoints) => ({ hitPoints }),
    narrowsOffers: 1,
  },
} satisfies Record<string, RelicEntry>;
