import { type Message, message } from '../../messages';
import type { Stats } from '../fight/stats';
import { isBlowComing, type Trait } from '../fight/trait';

interface HeroEntry {
  name: Message;
  stats: Stats;
  trait: Trait;
}

const ENTRIES = {
  knight: {
    name: message('Knight'),
    stats: {
      hitPoints: 80,
      damage: 5,
      multiplier: 200,
      guard: 52,
      run: 25,
      double: 38,
      defence: 0,
      critical: 10,
    },
    trait: {
      name: message('Riposte'),
      text: message('After a successful Guard against a blow, your next Attack hits {0}% harder.'),
      amount: 45,
      on: 'guard',
      alter(plan, percent) {
        plan.success.marks.edge += isBlowComing(plan) ? percent : 0;
      },
    },
  },
  duelist: {
    name: message('Duelist'),
    stats: {
      hitPoints: 80,
      damage: 5,
      multiplier: 200,
      guard: 45,
      run: 35,
      double: 33,
      defence: 0,
      critical: 20,
    },
    trait: {
      name: message('Feint'),
      text: message('Each Attack makes your next Double Attack {0} points likelier.'),
      amount: 35,
      on: 'attack',
      alter({ success }, points) {
        success.marks.luck += points;
      },
    },
  },
  berserker: {
    name: message('Berserker'),
    stats: {
      hitPoints: 110,
      damage: 5,
      multiplier: 220,
      guard: 40,
      run: 25,
      double: 35,
      defence: 0,
      critical: 10,
    },
    trait: {
      name: message('Wrath'),
      text: message('Each blow that you do not guard makes your hits {0}% harder for the fight.'),
      amount: 20,
      alter(plan, percent) {
        if (plan.action !== 'guard' && isBlowComing(plan)) {
          plan.both.forEach(({ marks }) => (marks.fury += percent));
        }
      },
    },
  },
} satisfies Record<string, HeroEntry>;

export type HeroKind = keyof typeof ENTRIES;
export const HEROES: Record<HeroKind, HeroEntry> = ENTRIES;
export const HERO_KINDS = Object.keys(HEROES) as HeroKind[];
