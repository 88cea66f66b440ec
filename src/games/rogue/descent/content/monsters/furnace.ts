// The monsters of the last act.
import { message } from '../../../../messages';
import { repeats, type SpeciesEntry } from '../../../fight/species';
import { MOST_FOCUS } from '../../../fight/state';
import {
  addMark,
  isBlock,
  isBlowComing,
  isGamble,
  isSkill,
  percentOf,
  scaleHits,
} from '../../../fight/trait';

const COMMON = {
  slagGolem: {
    name: message('Slag Golem'),
    hitPoints: 0.9,
    damage: 1.3,
    phases: repeats('harden', 'strike', 'windUp', 'heavy'),
    trick: {
      name: message('Solid'),
      text: message('No hit takes more than {0}% of its hit points.'),
      amount: 17,
      alter({ both, fight }, percent) {
        both.forEach((branch) => (branch.cap = percentOf(fight.monster.fullHitPoints, percent)));
      },
    },
  },
  powderGoblin: {
    name: message('Powder Goblin'),
    hitPoints: 1.65,
    damage: 0.9,
    phases: repeats('strike', 'dodge', 'exposed', 'windUp', 'burst'),
    trick: {
      name: message('Short fuse'),
      text: message('Against its explosion, Guard is {0} points less likely.'),
      amount: 35,
      on: 'guard',
      alter(plan, points) {
        plan.chance -= plan.fight.intent.kind === 'burst' ? points : 0;
      },
    },
  },
  imp: {
    name: message('Imp'),
    hitPoints: 0.9,
    damage: 0.85,
    phases: repeats('sap', 'windUp', 'steal', 'hex'),
    trick: {
      name: message('Topsy-turvy'),
      text: message('The chances of Double Attack and Guard are turned over: 70% becomes 30%.'),
      amount: 0,
      alter(plan) {
        plan.chance = isGamble(plan) ? 100 - Math.min(100, plan.chance) : plan.chance;
      },
    },
  },
  salamander: {
    name: message('Salamander'),
    hitPoints: 0.95,
    damage: 0.85,
    phases: repeats('strike', 'exposed', 'strike', 'heavy'),
    trick: {
      name: message('Heat'),
      text: message('Every action but Guard burns you for {0}.'),
      amount: 3,
      alter({ action, both }, damage) {
        both.forEach((branch) => (branch.recoil += action === 'guard' ? 0 : damage));
      },
    },
  },
  emptyArmour: {
    name: message('Empty Armour'),
    hitPoints: 0.85,
    damage: 1,
    phases: repeats('strike', 'brace', 'heavy', 'windUp'),
    trick: {
      name: message('Drilled'),
      text: message('It parries Attack, which does {0}% less.'),
      amount: 60,
      on: 'attack',
      alter: (plan, percent) => scaleHits(plan, 1 - percent / 100),
    },
  },
  beetle: {
    name: message('Cinder Beetle'),
    hitPoints: 0.9,
    damage: 0.9,
    phases: repeats('strike', 'heavy', 'windUp'),
    trick: {
      name: message('Wing cases'),
      text: message('It takes {0}% less on odd turns, and that much more on even ones.'),
      amount: 60,
      alter: (plan, percent) =>
        scaleHits(plan, 1 + (plan.fight.turn % 2 === 0 ? percent : -percent) / 100),
    },
  },
  watcher: {
    name: message('Watcher'),
    hitPoints: 0.9,
    damage: 0.85,
    phases: repeats('hex', 'windUp', 'spell', 'strike'),
    trick: {
      name: message('Foresight'),
      text: message('Skills do {0}% less, unless your Focus is full.'),
      amount: 50,
      alter(plan, percent) {
        const isForeseen = isSkill(plan) && plan.fight.marks.focus < MOST_FOCUS;
        scaleHits(plan, isForeseen ? 1 - percent / 100 : 1);
      },
    },
  },
  cultist: {
    name: message('Ash Cultist'),
    hitPoints: 1.05,
    damage: 0.72,
    phases: [
      { from: 100, pattern: ['strike', 'spell', 'exposed', 'hex'] },
      { from: 50, pattern: ['windUp', 'spell', 'strike', 'hex'] },
    ],
    trick: {
      name: message('Zeal'),
      text: message('Once it is down to half, its blows are {0}% larger.'),
      amount: 70,
      scaleBlow: ({ phase }, percent) => (phase > 0 ? 1 + percent / 100 : 1),
    },
  },
  gargoyle: {
    name: message('Gargoyle'),
    hitPoints: 0.95,
    damage: 1,
    phases: repeats('heavy', 'harden', 'strike', 'windUp'),
    trick: {
      name: message('Stone sleep'),
      text: message('When you Guard, it heals {0}% of its hit points.'),
      amount: 8,
      on: 'guard',
      alter({ both, fight }, percent) {
        both.forEach(
          (branch) => (branch.mending += percentOf(fight.monster.fullHitPoints, percent)),
        );
      },
    },
  },
} satisfies Record<string, SpeciesEntry>;

const ELITE = {
  minotaur: {
    name: message('Minotaur'),
    hitPoints: 1,
    damage: 0.68,
    phases: repeats('strike', 'strike', 'windUp', 'heavy'),
    trick: {
      name: message('Charge'),
      text: message('Each turn adds {0}% to its blows. A block ends all its Rage.'),
      amount: 20,
      alter(plan, percent) {
        addMark(plan, 'rage', percent);
        plan.success.marks.rage *= isBlock(plan) ? 0 : 1;
      },
    },
  },
  automaton: {
    name: message('Automaton'),
    hitPoints: 0.95,
    damage: 0.85,
    phases: repeats('strike', 'harden', 'heavy', 'sap'),
    trick: {
      name: message('Escapement'),
      text: message('On every third turn it takes {0}% more, and otherwise a quarter less.'),
      amount: 120,
      alter: (plan, percent) =>
        scaleHits(plan, plan.fight.turn % 3 === 0 ? 1 + percent / 100 : 0.75),
    },
  },
  firebird: {
    name: message('Firebird'),
    hitPoints: 0.75,
    damage: 0.85,
    phases: [
      { from: 100, pattern: ['hex', 'dodge', 'spell', 'strike', 'exposed'] },
      { from: 35, pattern: ['strike', 'windUp', 'spell'] },
    ],
    trick: {
      name: message('Rekindles'),
      text: message('In its second phase it heals {0}% of its hit points each turn.'),
      amount: 7,
      alter({ both, fight }, percent) {
        const mending = fight.phase > 0 ? percentOf(fight.monster.fullHitPoints, percent) : 0;
        both.forEach((branch) => (branch.mending += mending));
      },
    },
  },
} satisfies Record<string, SpeciesEntry>;

const BOSS = {
  elderDragon: {
    name: message('Elder Dragon'),
    hitPoints: 0.95,
    damage: 0.95,
    phases: [
      { from: 100, pattern: ['strike', 'windUp', 'heavy', 'brace', 'hex'] },
      { from: 50, pattern: ['roar', 'heavy', 'exposed', 'spell', 'strike'] },
    ],
    trick: {
      name: message('Scales'),
      text: message('It takes {0}% less while it strikes a blow, but not from a counter.'),
      amount: 25,
      alter(plan, percent) {
        scaleHits(plan, isBlowComing(plan) && !plan.success.isCounter ? 1 - percent / 100 : 1);
      },
    },
  },
  forgeTitan: {
    name: message('Forge Titan'),
    hitPoints: 1,
    damage: 1,
    phases: [
      { from: 100, pattern: ['harden', 'strike', 'windUp', 'heavy', 'sap'] },
      { from: 45, pattern: ['spell', 'harden', 'heavy', 'exposed'] },
    ],
    trick: {
      name: message('Cooling'),
      text: message('Each turn adds {0} to its defence. A skill cracks it all off.'),
      amount: 2,
      alter(plan, defence) {
        addMark(plan, 'plate', isSkill(plan) ? -plan.fight.marks.plate : defence);
      },
    },
  },
} satisfies Record<string, SpeciesEntry>;

export const FURNACE = { name: message('The Furnace'), common: COMMON, elite: ELITE, boss: BOSS };
