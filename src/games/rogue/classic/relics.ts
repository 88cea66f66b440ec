import { message } from '../../messages';
import { healthShare, hitHarder, isBlowComing, percentOf, type Trait } from '../fight/trait';

const FOR_ATTACK = {
  warDrum: {
    name: message('War Drum'),
    text: message('Each Attack makes your hits {0}% harder for the fight.'),
    amount: 25,
    on: 'attack',
    alter({ success }, percent) {
      success.marks.fury += percent;
    },
  },
  knuckles: {
    name: message('Iron Knuckles'),
    text: message('Attack staggers the monster: you take {0}% less from its blow.'),
    amount: 25,
    on: 'attack',
    alter({ success }, percent) {
      success.blowShare *= 1 - percent / 100;
    },
  },
  horn: {
    name: message('Hunting Horn'),
    text: message('On the first turn of a fight you hit {0}% harder.'),
    amount: 130,
    alter: (plan, percent) => hitHarder(plan, plan.fight.turn === 1 ? percent : 0),
  },
  hood: {
    name: message("Headsman's Hood"),
    text: message('You hit {0}% harder once the monster is down to half.'),
    amount: 50,
    alter: (plan, percent) => hitHarder(plan, healthShare(plan.fight) <= 0.5 ? percent : 0),
  },
} satisfies Record<string, Trait>;

const FOR_DOUBLE_ATTACK = {
  dice: {
    name: message('Loaded Dice'),
    text: message('Any failed action makes your next Double Attack {0} points likelier.'),
    amount: 70,
    alter({ failure }, points) {
      failure.marks.luck += points;
    },
  },
  daggers: {
    name: message('Third Dagger'),
    text: message('Double Attack lands three hits, but is {0} points less likely.'),
    amount: 12,
    on: 'double',
    shiftsChance: -1,
    alter({ success }) {
      success.hits += 1;
    },
  },
  sash: {
    name: message("Dancer's Sash"),
    text: message('When Double Attack lands, you dodge {0}% of the blow.'),
    amount: 90,
    on: 'double',
    alter({ success }, percent) {
      success.blowShare *= 1 - percent / 100;
    },
  },
  sharkTooth: {
    name: message('Shark Tooth'),
    text: message(
      'Double Attack is {0} points likelier once the monster bleeds or is down to half.',
    ),
    amount: 40,
    on: 'double',
    alter(plan, points) {
      const isWounded = plan.fight.marks.bleed > 0 || healthShare(plan.fight) <= 0.5;
      plan.chance += isWounded ? points : 0;
    },
  },
  clover: {
    name: message('Four-Leaf Clover'),
    text: message('The hits of a Double Attack are {0} points likelier to be critical.'),
    amount: 40,
    on: 'double',
    alter({ both }, points) {
      both.forEach((branch) => (branch.critical += points));
    },
  },
  hourglass: {
    name: message('Hourglass'),
    text: message('When no blow is coming, you hit {0}% harder.'),
    amount: 40,
    alter: (plan, percent) => hitHarder(plan, isBlowComing(plan) ? 0 : percent),
  },
} satisfies Record<string, Trait>;

const FOR_GUARD = {
  spikedShield: {
    name: message('Spiked Shield'),
    text: message('A successful Guard throws back {0}% of the blow.'),
    amount: 50,
    on: 'guard',
    alter({ success, fight }, percent) {
      success.thrownBack += percentOf(fight.intent.damage, percent);
    },
  },
  towerShield: {
    name: message('Tower Shield'),
    text: message('When Guard fails, you take {0}% less.'),
    amount: 50,
    on: 'guard',
    alter({ failure }, percent) {
      failure.blowShare *= 1 - percent / 100;
    },
  },
  salve: {
    name: message('Salve'),
    text: message('A successful Guard heals you by {0}% of the blow.'),
    amount: 17,
    on: 'guard',
    alter({ success, fight }, percent) {
      success.healing += percentOf(fight.intent.damage, percent);
    },
  },
  spring: {
    name: message('Coiled Spring'),
    text: message('After any Guard, your next Attack hits {0}% harder.'),
    amount: 60,
    on: 'guard',
    alter({ both }, percent) {
      both.forEach(({ marks }) => (marks.edge += percent));
    },
  },
  glove: {
    name: message("Fencer's Glove"),
    text: message('Counters hit {0}% harder, and can be critical.'),
    amount: 90,
    on: 'guard',
    alter({ success, hero }, percent) {
      success.bonus += percent;
      success.critical += hero.critical;
    },
  },
} satisfies Record<string, Trait>;

const FOR_RUN = {
  smokeBomb: {
    name: message('Smoke Bomb'),
    text: message('One more escape, and Run is {0} points likelier.'),
    amount: 25,
    on: 'run',
    extraEscapes: 1,
    shiftsChance: 1,
  },
  purse: {
    name: message("Thief's Purse"),
    text: message("An escape keeps the door's bonus, and Run is {0} points likelier."),
    amount: 40,
    on: 'run',
    escapeKeepsBonus: true,
    shiftsChance: 1,
  },
  boots: {
    name: message('Winged Boots'),
    text: message('An escape heals you by {0}.'),
    amount: 45,
    on: 'run',
    alter({ success }, hitPoints) {
      success.healing += hitPoints;
    },
  },
} satisfies Record<string, Trait>;

const KETTLE_HEALING = 14;

const FOR_ANY_ACTION = {
  saw: {
    name: message('Saw Blade'),
    text: message('Every hit and counter opens a wound that bleeds {0}% of your damage each turn.'),
    amount: 15,
    alter({ both, hero }, percent) {
      both.forEach((branch) => (branch.bleedPerHit += percentOf(hero.damage, percent)));
    },
  },
  feather: {
    name: message('Hawk Feather'),
    text: message('Critical hits triple instead of doubling.'),
    amount: 0,
    alter({ both }) {
      both.forEach((branch) => (branch.criticalFactor += 1));
    },
  },
  fang: {
    name: message('Vampire Fang'),
    text: message('You heal by {0}% of what your hits take.'),
    amount: 6,
    alter({ both }, percent) {
      both.forEach((branch) => (branch.leech += percent));
    },
  },
  metronome: {
    name: message('Metronome'),
    text: message('An action that differs from your last one hits {0}% harder.'),
    amount: 28,
    alter(plan, percent) {
      const { lastAction } = plan.fight;
      hitHarder(plan, lastAction && lastAction !== plan.action ? percent : 0);
    },
  },
  glassBlade: {
    name: message('Glass Blade'),
    text: message('You hit {0}% harder, but blows are a fifth larger.'),
    amount: 45,
    alter: hitHarder,
    scaleBlow: () => 1.2,
  },
  trophy: {
    name: message("Giant's Skull"),
    text: message('You hit elites and bosses {0}% harder.'),
    amount: 45,
    alter: (plan, percent) => hitHarder(plan, plan.fight.monster.rank === 'common' ? 0 : percent),
  },
  amber: {
    name: message('Amber Amulet'),
    text: message('On the first two turns of a fight, blows are {0}% smaller.'),
    amount: 35,
    scaleBlow: ({ turn }, percent) => (turn <= 2 ? 1 - percent / 100 : 1),
  },
  kettle: {
    name: message('Camp Kettle'),
    text: message('You gain {0} more hit points after each stage.'),
    amount: KETTLE_HEALING,
    extraHealing: KETTLE_HEALING,
  },
} satisfies Record<string, Trait>;

const ENTRIES = {
  ...FOR_ATTACK,
  ...FOR_DOUBLE_ATTACK,
  ...FOR_GUARD,
  ...FOR_RUN,
  ...FOR_ANY_ACTION,
};

export type Relic = keyof typeof ENTRIES;
export const RELICS: Record<Relic, Trait> = ENTRIES;
export const RELIC_KINDS = Object.keys(RELICS) as Relic[];
