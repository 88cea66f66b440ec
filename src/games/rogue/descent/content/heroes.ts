import { type Message, message } from '../../../messages';
import type { Stats } from '../../fight/stats';
import { addMark, isBlock, isBlowComing } from '../../fight/trait';
import type { Item } from '../../items';
import type { MoveKind } from './moves';
import type { Perk } from './perk';

interface HeroEntry {
  name: Message;
  stats: Stats;
  trait: Perk;
  skill: MoveKind;
  item: Item;
  /** How many bosses one run must have slain before the hero can be chosen. */
  bossesToUnlock: number;
}

const USUAL: Stats = {
  hitPoints: 90,
  damage: 9,
  multiplier: 150,
  guard: 50,
  run: 30,
  double: 40,
  defence: 0,
  critical: 10,
};

const ENTRIES = {
  knight: {
    name: message('Knight'),
    stats: { ...USUAL, guard: 48, double: 45 },
    trait: {
      name: message('Riposte'),
      text: message('After a block, your next Attack hits {0}% harder.'),
      amount: 45,
      alter(plan, percent) {
        plan.success.marks.edge += isBlock(plan) ? percent : 0;
      },
    },
    skill: 'bulwark',
    item: { weapon: 'sword', stat: 'damage', amount: 1 },
    bossesToUnlock: 0,
  },
  duelist: {
    name: message('Duelist'),
    stats: { ...USUAL, hitPoints: 95, guard: 52, double: 38, critical: 15, run: 40 },
    trait: {
      name: message('Feint'),
      text: message('Each Attack makes your next Double Attack {0} points likelier.'),
      amount: 35,
      on: 'attack',
      alter: (plan, points) => addMark(plan, 'luck', points),
    },
    skill: 'lunge',
    item: { weapon: 'sword', stat: 'critical', amount: 6 },
    bossesToUnlock: 0,
  },
  berserker: {
    name: message('Berserker'),
    stats: { ...USUAL, hitPoints: 100, guard: 45 },
    trait: {
      name: message('Wrath'),
      text: message('Each blow that you do not guard makes your hits {0}% harder for the fight.'),
      amount: 12,
      alter(plan, percent) {
        addMark(plan, 'fury', plan.action !== 'guard' && isBlowComing(plan) ? percent : 0);
      },
    },
    skill: 'gorge',
    item: { weapon: 'axe', stat: 'damage', amount: 1 },
    bossesToUnlock: 0,
  },
  monk: {
    name: message('Monk'),
    stats: { ...USUAL, hitPoints: 85, guard: 47, critical: 12 },
    trait: {
      name: message('Stillness'),
      text: message('Guard builds {0} more Focus.'),
      amount: 1,
      on: 'guard',
      alter: (plan, focus) => addMark(plan, 'focus', focus),
    },
    skill: 'hundredHands',
    item: { weapon: 'spear', stat: 'defence', amount: 1 },
    bossesToUnlock: 1,
  },
  alchemist: {
    name: message('Alchemist'),
    stats: { ...USUAL, hitPoints: 80, guard: 46 },
    trait: {
      name: message('Brewer'),
      text: message('Every fight that you win leaves a potion.'),
      amount: 0,
      brewsPotions: true,
    },
    skill: 'acid',
    item: { weapon: 'spear', stat: 'damage', amount: 1 },
    bossesToUnlock: 2,
  },
} satisfies Record<string, HeroEntry>;

export type DescentHero = keyof typeof ENTRIES;
export const DESCENT_HEROES: Record<DescentHero, HeroEntry> = ENTRIES;
export const DESCENT_HERO_KINDS = Object.keys(ENTRIES) as DescentHero[];
