// The actions that heroes, weapons and relics add, or put in the place of a plain one.
import { message } from '../../../messages';
import type { Action } from '../../fight/state';
import {
  addCritical,
  addMark,
  counter,
  healthShare,
  hitHarder,
  percentOf,
  type Plan,
  softenBlow,
  type Trait,
} from '../../fight/trait';

export interface Move extends Trait {
  on: Action;
}

function hit({ success }: Plan, percentHarder = 0): void {
  success.hits = 1;
  success.bonus += percentHarder;
}

function hitOften({ success }: Plan, hits: number, percentEach: number): void {
  success.hits = hits;
  success.share *= percentEach / 100;
}

const OF_WEAPONS = {
  cleave: {
    name: message('Cleave'),
    text: message('One hit, {0}% harder.'),
    amount: 190,
    on: 'weaponSkill',
    cost: 3,
    alter: hit,
  },
  execute: {
    name: message('Execute'),
    text: message('One hit, {0}% harder. It is critical once the monster is down to half.'),
    amount: 90,
    on: 'weaponSkill',
    cost: 3,
    alter(plan, percent) {
      hit(plan, percent);
      addCritical(plan, healthShare(plan.fight) <= 0.5 ? 100 : 0);
    },
  },
  rend: {
    name: message('Rend'),
    text: message('A hit that adds {0} Bleed.'),
    amount: 6,
    on: 'weaponSkill',
    cost: 2,
    alter(plan, bleed) {
      hit(plan);
      plan.success.bleedPerHit += bleed;
    },
  },
  whirl: {
    name: message('Whirl'),
    text: message('Three hits, each at {0}%.'),
    amount: 85,
    on: 'weaponSkill',
    cost: 3,
    alter: (plan, percent) => hitOften(plan, 3, percent),
  },
  hone: {
    name: message('Hone'),
    text: message('A hit. Critical hits are then {0} points likelier for the fight.'),
    amount: 35,
    on: 'weaponSkill',
    cost: 2,
    alter(plan, points) {
      hit(plan);
      addMark(plan, 'keen', points);
    },
  },
  deflect: {
    name: message('Deflect'),
    text: message('A hit, and you take {0}% less from the blow.'),
    amount: 60,
    on: 'weaponSkill',
    cost: 2,
    alter(plan, percent) {
      hit(plan);
      softenBlow(plan, percent);
    },
  },
  skewer: {
    name: message('Skewer'),
    text: message('One hit, {0}% harder, that ignores defence.'),
    amount: 90,
    on: 'weaponSkill',
    cost: 2,
    alter(plan, percent) {
      hit(plan, percent);
      plan.success.defence = 0;
    },
  },
  twinThrust: {
    name: message('Twin Thrust'),
    text: message('Two certain hits.'),
    amount: 0,
    on: 'weaponSkill',
    cost: 2,
    alter: (plan) => hitOften(plan, 2, 100),
  },
  trip: {
    name: message('Trip'),
    text: message('A hit, and the blow misses.'),
    amount: 0,
    on: 'weaponSkill',
    cost: 4,
    alter(plan) {
      hit(plan);
      softenBlow(plan, 100);
    },
  },
} satisfies Record<string, Move>;

const OF_HEROES = {
  bulwark: {
    name: message('Bulwark'),
    text: message('A certain block and counter, even against a hex or a spell.'),
    amount: 0,
    on: 'heroSkill',
    cost: 4,
    alter: ({ success }) => counter(success),
  },
  lunge: {
    name: message('Lunge'),
    text: message('One hit, {0}% harder, and you dodge half of the blow.'),
    amount: 70,
    on: 'heroSkill',
    cost: 3,
    alter(plan, percent) {
      hit(plan, percent);
      softenBlow(plan, 50);
    },
  },
  gorge: {
    name: message('Gorge'),
    text: message('One hit, {1}% harder, that heals you by {0}% of what it takes.', 40),
    amount: 25,
    on: 'heroSkill',
    cost: 3,
    alter(plan, percent) {
      hit(plan, 40);
      plan.success.leech += percent;
    },
  },
  hundredHands: {
    name: message('Many Hands'),
    text: message('Spends all your Focus, and lands a hit at {0}% for each point.'),
    amount: 62,
    on: 'heroSkill',
    cost: 2,
    alter(plan, percent) {
      plan.focusCost = Math.max(plan.focusCost, Math.floor(plan.fight.marks.focus));
      hitOften(plan, plan.focusCost, percent);
    },
  },
  acid: {
    name: message('Acid'),
    text: message('A hit that ignores defence. Its blows are {0}% smaller from now on.'),
    amount: 15,
    on: 'heroSkill',
    cost: 2,
    alter(plan, percent) {
      hit(plan);
      plan.success.defence = 0;
      softenBlow(plan, percent);
      addMark(plan, 'weak', percent);
    },
  },
} satisfies Record<string, Move>;

const OF_RELICS = {
  rupture: {
    name: message('Rupture'),
    text: message('A hit, and its wound bleeds {0} more times at once.'),
    amount: 4,
    on: 'relicSkill',
    cost: 2,
    alter(plan, times) {
      hit(plan);
      plan.success.bleeding += 100 * times;
    },
  },
  reflect: {
    name: message('Reflect'),
    text: message('A certain block and counter that throws back {0}% of the blow.'),
    amount: 70,
    on: 'relicSkill',
    cost: 3,
    alter({ success, fight }, percent) {
      counter(success);
      success.thrownBack += percentOf(fight.intent.damage, percent);
    },
  },
  deadeye: {
    name: message('Deadeye'),
    text: message('One critical hit, {0}% harder.'),
    amount: 90,
    on: 'relicSkill',
    cost: 2,
    alter(plan, percent) {
      hit(plan, percent);
      addCritical(plan, 100);
    },
  },
  storm: {
    name: message('Storm'),
    text: message('Five hits, each at {0}%.'),
    amount: 85,
    on: 'relicSkill',
    cost: 3,
    alter: (plan, percent) => hitOften(plan, 5, percent),
  },
  sacrifice: {
    name: message('Sacrifice'),
    text: message('Pay {1} HP for two hits, each {0}% harder.', 4),
    amount: 130,
    on: 'relicSkill',
    cost: 2,
    alter(plan, percent) {
      hitOften(plan, 2, 100);
      hitHarder(plan, percent);
      plan.bloodCost += 4;
    },
  },
  bribe: {
    name: message('Bribe'),
    text: message('Pay {0} gold: you hit, and the blow misses.'),
    amount: 15,
    on: 'relicSkill',
    cost: 2,
    alter(plan, gold) {
      hit(plan);
      softenBlow(plan, 100);
      plan.goldCost += gold;
    },
  },
} satisfies Record<string, Move>;

const IN_PLACE_OF_PLAIN_ONES = {
  slash: {
    name: message('Slash'),
    text: message('Two hits at {0}%, each adding 1 Bleed.'),
    amount: 55,
    on: 'attack',
    alter(plan, percent) {
      hitOften(plan, 2, percent);
      plan.success.bleedPerHit += 1;
    },
  },
  backstab: {
    name: message('Backstab'),
    text: message('One hit, whose critical factor is {0} higher.'),
    amount: 2,
    on: 'attack',
    alter({ success }, factor) {
      success.criticalFactor += factor;
    },
  },
  bloodStrike: {
    name: message('Blood Strike'),
    text: message('Pay 1 HP for one hit, {0}% harder.'),
    amount: 120,
    on: 'attack',
    alter(plan, percent) {
      hitHarder(plan, percent);
      plan.bloodCost += plan.hero.hitPoints > 1 ? 1 : 0;
    },
  },
  triple: {
    name: message('Triple Attack'),
    text: message('Three hits, or none.'),
    amount: 0,
    on: 'double',
    alter: (plan) => hitOften(plan, 3, 100),
  },
  coinToss: {
    name: message('Coin Toss'),
    text: message('Pay {0} gold for two certain hits.'),
    amount: 5,
    on: 'double',
    alter(plan, gold) {
      plan.chance += 200;
      plan.goldCost += gold;
    },
  },
  standFirm: {
    name: message('Stand Firm'),
    text: message('A block that never fails, but lets {0}% of the blow through.'),
    amount: 20,
    on: 'guard',
    alter(plan, percent) {
      plan.chance += 200;
      plan.success.blowShare = percent / 100;
    },
  },
} satisfies Record<string, Move>;

const ENTRIES = { ...OF_WEAPONS, ...OF_HEROES, ...OF_RELICS, ...IN_PLACE_OF_PLAIN_ONES };

export type MoveKind = keyof typeof ENTRIES;
export const MOVES: Record<MoveKind, Move> = ENTRIES;
export const MOVE_KINDS = Object.keys(MOVES) as MoveKind[];
