// The monsters of the second act.
import { message } from '../../../../messages';
import { repeats, type SpeciesEntry } from '../../../fight/species';
import { ACTIONS } from '../../../fight/state';
import { addMark, isBlowComing, isSkill, percentOf, scaleHits } from '../../../fight/trait';

const COMMON = {
  crab: {
    name: message('Boulder Crab'),
    hitPoints: 0.8,
    damage: 1,
    phases: repeats('strike', 'harden', 'heavy', 'exposed'),
    trick: {
      name: message('Shell'),
      text: message('It has {0} more defence against all but skills.'),
      amount: 6,
      alter(plan, defence) {
        plan.both.forEach(
          (branch) => (branch.defence += isSkill(plan) || branch.defence === 0 ? 0 : defence),
        );
      },
    },
  },
  toad: {
    name: message('Warty Toad'),
    hitPoints: 1,
    damage: 0.85,
    phases: repeats('strike', 'windUp', 'heavy', 'brace'),
    trick: {
      name: message('Toxic skin'),
      text: message('Attack and Double Attack each add {0} Poison to you if they land.'),
      amount: 1,
      alter(plan, poison) {
        const touches = !isSkill(plan) && !plan.success.isCounter && plan.success.hits > 0;
        plan.success.marks.poison += touches ? poison : 0;
      },
    },
  },
  puffcap: {
    name: message('Puffcap'),
    hitPoints: 1.05,
    damage: 0.75,
    phases: repeats('brace', 'strike', 'exposed', 'strike'),
    trick: {
      name: message('Spores'),
      text: message('Each turn adds {0} Poison to you.'),
      amount: 1,
      alter: (plan, poison) => addMark(plan, 'poison', poison),
    },
  },
  jelly: {
    name: message('Storm Jelly'),
    hitPoints: 0.95,
    damage: 0.95,
    phases: repeats('sap', 'windUp', 'hex', 'strike'),
    trick: {
      name: message('Shock'),
      text: message('Each hit of a turn after the first hurts you for {0}.'),
      amount: 3,
      alter({ both }, damage) {
        both.forEach((branch) => (branch.recoil += damage * Math.max(0, branch.hits - 1)));
      },
    },
  },
  eel: {
    name: message('Razor Eel'),
    hitPoints: 0.9,
    damage: 1,
    phases: repeats('strike', 'dodge', 'strike', 'heavy'),
    trick: {
      name: message('Overreach'),
      text: message('Counters hit it {0}% harder.'),
      amount: 150,
      alter({ success }, percent) {
        success.bonus += success.isCounter ? percent : 0;
      },
    },
  },
  lamprey: {
    name: message('Great Lamprey'),
    hitPoints: 1,
    damage: 1.05,
    phases: repeats('drain', 'exposed', 'strike', 'windUp'),
    trick: {
      name: message('Latches on'),
      text: message('Guard is {0} points less likely.'),
      amount: 25,
      on: 'guard',
      shiftsChance: -1,
    },
  },
  snail: {
    name: message('Iron Snail'),
    hitPoints: 0.95,
    damage: 1.05,
    phases: repeats('brace', 'strike', 'windUp', 'heavy'),
    trick: {
      name: message('Withdraws'),
      text: message('Each hit adds {0} to its defence.'),
      amount: 1,
      alter({ both }, defence) {
        both.forEach((branch) => (branch.marks.plate += defence * branch.hits));
      },
    },
  },
  wisp: {
    name: message('Marsh Wisp'),
    hitPoints: 0.95,
    damage: 0.9,
    phases: repeats('hex', 'dodge', 'spell', 'exposed'),
    trick: {
      name: message('False light'),
      text: message('Each turn builds 1 more Focus, but each skill makes its blows {0}% larger.'),
      amount: 25,
      alter(plan, percent) {
        addMark(plan, 'focus', 1);
        addMark(plan, 'rage', isSkill(plan) ? percent : 0);
      },
    },
  },
  urchinBoar: {
    name: message('Urchin Boar'),
    hitPoints: 1,
    damage: 0.95,
    phases: repeats('bristle', 'strike', 'windUp', 'heavy'),
    trick: {
      name: message('Soft belly'),
      text: message('It takes {0}% more while it strikes a heavy blow.'),
      amount: 100,
      alter: (plan, percent) =>
        scaleHits(plan, plan.fight.intent.kind === 'heavy' ? 1 + percent / 100 : 1),
    },
  },
} satisfies Record<string, SpeciesEntry>;

const ELITE = {
  bogTroll: {
    name: message('Bog Troll'),
    hitPoints: 1.1,
    damage: 1.2,
    phases: repeats('strike', 'mend', 'windUp', 'heavy'),
    trick: {
      name: message('Regrowth'),
      text: message('It heals {0}% each turn, unless it bleeds or a skill hits it.'),
      amount: 5,
      alter(plan, percent) {
        const { marks, monster } = plan.fight;
        const mending =
          marks.bleed > 0 || isSkill(plan) ? 0 : percentOf(monster.fullHitPoints, percent);
        plan.both.forEach((branch) => (branch.mending += mending));
      },
    },
  },
  siren: {
    name: message('Siren'),
    hitPoints: 0.95,
    damage: 0.85,
    phases: repeats('sap', 'hex', 'windUp', 'spell', 'strike'),
    trick: {
      name: message('Song'),
      text: message('You cannot do the same thing twice running.'),
      amount: 0,
      bars: ({ action, fight }) => action === fight.lastAction && action !== 'run',
    },
  },
  angler: {
    name: message('Angler'),
    hitPoints: 1.2,
    damage: 1.25,
    phases: repeats('exposed', 'strike', 'windUp', 'heavy'),
    trick: {
      name: message('Lure'),
      text: message('Unless you Guard, a turn without a blow makes its blows {0}% larger.'),
      amount: 25,
      alter: (plan, percent) =>
        addMark(plan, 'rage', isBlowComing(plan) || plan.action === 'guard' ? 0 : percent),
    },
  },
} satisfies Record<string, SpeciesEntry>;

const BOSS = {
  marshHydra: {
    name: message('Marsh Hydra'),
    hitPoints: 1,
    damage: 0.9,
    phases: [
      { from: 100, pattern: ['strike', 'windUp', 'heavy'] },
      { from: 70, pattern: ['venom', 'mend', 'exposed', 'heavy'] },
      { from: 35, pattern: ['strike', 'heavy', 'venom', 'windUp'] },
    ],
    trick: {
      name: message('Two for one'),
      text: message('Each skill cuts off a head, and makes its blows {0}% larger.'),
      amount: 10,
      alter: (plan, percent) => addMark(plan, 'rage', isSkill(plan) ? percent : 0),
    },
  },
  kraken: {
    name: message('Kraken'),
    hitPoints: 0.85,
    damage: 0.82,
    phases: [
      { from: 100, pattern: ['strike', 'sap', 'windUp', 'heavy'] },
      { from: 50, pattern: ['spell', 'exposed', 'strike', 'brace', 'heavy'] },
    ],
    trick: {
      name: message('Grip'),
      text: message('It bars Attack, Double Attack and Guard in turn.'),
      amount: 0,
      bars: ({ action, fight }) => action === ACTIONS[(fight.turn - 1) % 3],
    },
  },
} satisfies Record<string, SpeciesEntry>;

export const GROTTO = {
  name: message('The Drowned Grotto'),
  common: COMMON,
  elite: ELITE,
  boss: BOSS,
};
