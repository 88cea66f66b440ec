import { message } from '../../messages';
import type { Monster } from './state';
import { addMark, isSkill, percentOf, scaleHits, type Trait } from './trait';

interface IntentEntry extends Trait {
  /** The blow, as a multiple of a plain one. 0 when there is none. */
  force: number;
  mayBeCritical?: boolean;
  /** The monster does not outlive it. */
  isLast?: boolean;
}

/** The percentage of a monster's full hit points that breaks its spell. */
const BREAKING_PERCENT = { common: 26, elite: 17, boss: 11 };

export function damageThatBreaks({ fullHitPoints, rank }: Monster): number {
  return percentOf(fullHitPoints, BREAKING_PERCENT[rank]);
}

const ENTRIES = {
  strike: {
    name: message('Strike'),
    text: message('A plain blow.'),
    amount: 0,
    force: 1,
    mayBeCritical: true,
  },
  heavy: {
    name: message('Heavy blow'),
    text: message('Far larger than a strike.'),
    amount: 0,
    force: 2.5,
  },
  windUp: {
    name: message('Wind-up'),
    text: message('An opening: Double Attack is {0} points likelier.'),
    amount: 50,
    force: 0,
    on: 'double',
    shiftsChance: 1,
  },
  brace: {
    name: message('Brace'),
    text: message('It takes half from your hits.'),
    amount: 0,
    force: 0,
    alter({ both }) {
      both.forEach((branch) => (branch.share /= 2));
    },
  },
  venom: {
    name: message('Venom'),
    text: message('Unless it is blocked, it poisons you for the rest of the fight.'),
    amount: 35,
    force: 0.8,
    alter({ both, fight }, percent) {
      both.forEach((branch) => (branch.venom += percentOf(fight.monster.damage, percent)));
    },
  },
  hex: {
    name: message('Hex'),
    text: message('Guard stops none of it.'),
    amount: 0,
    force: 1,
    on: 'guard',
    alter({ both }) {
      both.forEach((branch) => (branch.blowShare = branch.unguardedShare));
    },
  },
  drain: {
    name: message('Drain'),
    text: message('It heals by what you lose.'),
    amount: 100,
    force: 1.3,
    alter({ both }, percent) {
      both.forEach((branch) => (branch.drain += percent));
    },
  },
  bristle: {
    name: message('Bristle'),
    text: message('Each hit that does not kill it hurts you. A counter is safe.'),
    amount: 110,
    force: 0,
    alter({ both, fight }, percent) {
      const recoil = percentOf(fight.monster.damage, percent);
      both.forEach((branch) => (branch.recoilPerHit += branch.isCounter ? 0 : recoil));
    },
  },
  roar: {
    name: message('Roar'),
    text: message('Its blows grow by {0}% for the rest of the fight.'),
    amount: 30,
    force: 0,
    alter({ both }, percent) {
      both.forEach(({ marks }) => (marks.rage += percent));
    },
  },
  mend: {
    name: message('Mend'),
    text: message('It heals, unless two hits interrupt it.'),
    amount: 150,
    force: 0,
    alter({ both, fight }, percent) {
      // Less as the turns pass, so that no fight can last for ever.
      const mending = percentOf(fight.monster.fullHitPoints, percent / (fight.turn + 4));
      for (const branch of both) {
        branch.mending += branch.hits >= 2 ? 0 : mending;
      }
    },
  },
  burst: {
    name: message('Explosion'),
    text: message('If you live through it, the fight is won.'),
    amount: 0,
    force: 5,
    isLast: true,
  },
  exposed: {
    name: message('Exposed'),
    text: message('It takes {0}% more from your hits. Spend your Focus now.'),
    amount: 60,
    force: 0,
    alter: (plan, percent) => scaleHits(plan, 1 + percent / 100),
  },
  spell: {
    name: message('Spell'),
    text: message('Guard stops none of it, but enough damage this turn breaks it.'),
    amount: 0,
    force: 2,
    alter({ action, both, fight }) {
      for (const branch of both) {
        branch.breakAt = damageThatBreaks(fight.monster);
        branch.blowShare = action === 'guard' ? branch.unguardedShare : branch.blowShare;
      }
    },
  },
  sap: {
    name: message('Sap'),
    text: message('Unless it is blocked, it takes {0} of your Focus.'),
    amount: 3,
    force: 0.9,
    alter({ both }, focus) {
      both.forEach(({ marks, blowShare }) => (marks.focus -= blowShare > 0 ? focus : 0));
    },
  },
  steal: {
    name: message('Snatch'),
    text: message('Unless it is blocked, it takes {0} of your gold.'),
    amount: 12,
    force: 0.8,
    alter({ both }, gold) {
      both.forEach((branch) => (branch.theft += branch.blowShare > 0 ? gold : 0));
    },
  },
  dodge: {
    name: message('Dodge'),
    text: message('Your first hit misses.'),
    amount: 0,
    force: 0,
    alter({ both }) {
      both.forEach((branch) => (branch.hits = Math.max(0, branch.hits - 1)));
    },
  },
  harden: {
    name: message('Harden'),
    text: message('Its defence grows by {0} for the fight, unless a skill hits it.'),
    amount: 3,
    force: 0,
    alter: (plan, defence) => addMark(plan, 'plate', isSkill(plan) ? 0 : defence),
  },
} satisfies Record<string, IntentEntry>;

export type IntentKind = keyof typeof ENTRIES;
export const INTENTS: Record<IntentKind, IntentEntry> = ENTRIES;
export const INTENT_KINDS = Object.keys(INTENTS) as IntentKind[];
