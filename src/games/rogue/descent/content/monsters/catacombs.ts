// The monsters of the first act. The first three are the simplest, and one of them opens every run.
import { message } from '../../../../messages';
import { repeats, type SpeciesEntry } from '../../../fight/species';
import {
  addMark,
  healthShare,
  hitHarder,
  isBlock,
  isBlowComing,
  isSkill,
  percentOf,
  scaleHits,
} from '../../../fight/trait';

const COMMON = {
  boneSentry: {
    name: message('Bone Sentry'),
    hitPoints: 1.1,
    damage: 1,
    phases: repeats('strike', 'windUp', 'heavy', 'exposed'),
    trick: {
      name: message('Brittle'),
      text: message('Skills hit it {0}% harder.'),
      amount: 40,
      alter: (plan, percent) => hitHarder(plan, isSkill(plan) ? percent : 0),
    },
  },
  graveSlime: {
    name: message('Grave Slime'),
    hitPoints: 1.15,
    damage: 1.25,
    phases: repeats('strike', 'windUp', 'heavy', 'strike'),
    trick: {
      name: message('Shrinking'),
      text: message('Its blows fall with its hit points, down to {0}%.'),
      amount: 25,
      scaleBlow: (fight, percent) => Math.max(percent / 100, healthShare(fight)),
    },
  },
  ratSwarm: {
    name: message('Rat Swarm'),
    hitPoints: 0.95,
    damage: 0.95,
    phases: repeats('strike', 'strike', 'windUp', 'heavy'),
    trick: {
      name: message('Many'),
      text: message('Each hit makes its later blows {0}% smaller.'),
      amount: 10,
      alter({ both }, percent) {
        both.forEach((branch) => (branch.marks.weak += percent * branch.hits));
      },
    },
  },
  cryptBat: {
    name: message('Crypt Bat'),
    hitPoints: 0.8,
    damage: 1,
    phases: repeats('strike', 'dodge', 'strike', 'windUp'),
    trick: {
      name: message('Flitting'),
      text: message('A lone hit does {0}% less.'),
      amount: 30,
      alter({ both }, percent) {
        both.forEach((branch) => (branch.share *= branch.hits === 1 ? 1 - percent / 100 : 1));
      },
    },
  },
  tombSpider: {
    name: message('Tomb Spider'),
    hitPoints: 0.95,
    damage: 0.95,
    phases: repeats('venom', 'exposed', 'strike'),
    trick: {
      name: message('Numbing bite'),
      text: message('While you are poisoned, skills cost {0} more Focus.'),
      amount: 1,
      alter(plan, focus) {
        plan.focusCost += isSkill(plan) && plan.fight.marks.poison > 0 ? focus : 0;
      },
    },
  },
  cutpurse: {
    name: message('Cutpurse'),
    hitPoints: 1.15,
    damage: 0.95,
    phases: repeats('steal', 'windUp', 'strike', 'heavy'),
    trick: {
      name: message('Opportunist'),
      text: message('When your action fails, you take {0}% more.'),
      amount: 60,
      alter({ failure }, percent) {
        failure.blowShare *= 1 + percent / 100;
      },
    },
  },
  barrowWolf: {
    name: message('Barrow Wolf'),
    hitPoints: 0.95,
    damage: 0.9,
    phases: repeats('strike', 'roar', 'strike', 'strike'),
    trick: {
      name: message('Smells fear'),
      text: message('Each Guard makes its blows {0}% larger.'),
      amount: 25,
      on: 'guard',
      alter: (plan, percent) => addMark(plan, 'rage', percent),
    },
  },
  shade: {
    name: message('Shade'),
    hitPoints: 0.8,
    damage: 1,
    phases: repeats('hex', 'windUp', 'spell', 'brace'),
    trick: {
      name: message('Half there'),
      text: message('It takes {0}% less on a turn when it strikes no blow.'),
      amount: 40,
      alter: (plan, percent) => scaleHits(plan, isBlowComing(plan) ? 1 : 1 - percent / 100),
    },
  },
  ghoul: {
    name: message('Ghoul'),
    hitPoints: 1,
    damage: 1,
    phases: repeats('sap', 'windUp', 'heavy', 'strike'),
    trick: {
      name: message('Carrion'),
      text: message('When your action fails, it heals {0}% of its hit points.'),
      amount: 12,
      alter({ failure, fight }, percent) {
        failure.mending += percentOf(fight.monster.fullHitPoints, percent);
      },
    },
  },
} satisfies Record<string, SpeciesEntry>;

const ELITE = {
  gaoler: {
    name: message('Gaoler'),
    hitPoints: 1.1,
    damage: 1,
    phases: repeats('strike', 'windUp', 'heavy', 'brace', 'heavy', 'exposed'),
    trick: {
      name: message('Top-heavy'),
      text: message('Blocking its heavy blow builds {0} more Focus.'),
      amount: 3,
      alter(plan, focus) {
        plan.success.marks.focus += isBlock(plan) && plan.fight.intent.kind === 'heavy' ? focus : 0;
      },
    },
  },
  hungryChest: {
    name: message('Hungry Chest'),
    hitPoints: 0.95,
    damage: 1,
    phases: repeats('heavy', 'windUp', 'steal', 'brace', 'strike'),
    trick: {
      name: message('Quick study'),
      text: message('An action that you repeat does {0}% less.'),
      amount: 50,
      alter: (plan, percent) =>
        scaleHits(plan, plan.action === plan.fight.lastAction ? 1 - percent / 100 : 1),
    },
  },
  cryptLord: {
    name: message('Crypt Lord'),
    hitPoints: 0.85,
    damage: 0.95,
    phases: repeats('drain', 'exposed', 'sap', 'spell'),
    trick: {
      name: message('Vain'),
      text: message('A skill stops it from healing on that turn, and hits {0}% harder.'),
      amount: 25,
      alter(plan, percent) {
        if (isSkill(plan)) {
          hitHarder(plan, percent);
          plan.success.drain -= 100 * Number(plan.fight.intent.kind === 'drain');
        }
      },
    },
  },
} satisfies Record<string, SpeciesEntry>;

const BOSS = {
  barrowLich: {
    name: message('Barrow Lich'),
    hitPoints: 1.1,
    damage: 0.9,
    phases: [
      { from: 100, pattern: ['hex', 'windUp', 'spell', 'strike'] },
      { from: 60, pattern: ['drain', 'exposed', 'sap', 'spell'] },
      { from: 25, pattern: ['brace', 'windUp', 'burst'] },
    ],
    trick: {
      name: message('Covetous'),
      text: message('Its blows are {0}% larger for each point of Focus that you hold.'),
      amount: 8,
      scaleBlow: ({ marks }, percent) => 1 + (percent * marks.focus) / 100,
    },
  },
  ratKing: {
    name: message('Rat King'),
    hitPoints: 1.25,
    damage: 0.92,
    phases: [
      { from: 100, pattern: ['strike', 'steal', 'windUp', 'heavy', 'roar'] },
      { from: 50, pattern: ['venom', 'exposed', 'heavy', 'roar', 'strike'] },
    ],
    trick: {
      name: message('His court'),
      text: message('Each hit takes {0} points off its Rage.'),
      amount: 8,
      alter({ both }, points) {
        both.forEach(({ marks, hits }) => (marks.rage = Math.max(0, marks.rage - points * hits)));
      },
    },
  },
} satisfies Record<string, SpeciesEntry>;

export const CATACOMBS = {
  name: message('The Catacombs'),
  common: COMMON,
  elite: ELITE,
  boss: BOSS,
};
