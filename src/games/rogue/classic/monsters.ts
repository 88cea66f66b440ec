import { type Message, message } from '../../messages';
import { repeats, type SpeciesEntry } from '../fight/species';
import { healthShare } from '../fight/trait';
import type { Species } from '../monsters';

interface ClassicEntry extends SpeciesEntry {
  /** One line on how it fights. */
  habit: Message;
  /** The first stage on which it is met. */
  firstStage: number;
}

export const BOSS_STAGE = 10;

const ENTRIES = {
  ogre: {
    name: message('Ogre'),
    habit: message('Slow, and then all at once.'),
    firstStage: 1,
    hitPoints: 1,
    damage: 1,
    phases: repeats('strike', 'windUp', 'heavy'),
  },
  skeleton: {
    name: message('Skeleton'),
    habit: message('Two jabs, then a swing.'),
    firstStage: 1,
    hitPoints: 1,
    damage: 1,
    phases: repeats('strike', 'strike', 'windUp', 'heavy'),
  },
  golem: {
    name: message('Golem'),
    habit: message('Hides behind its arms.'),
    firstStage: 1,
    hitPoints: 1,
    damage: 1,
    phases: repeats('brace', 'strike', 'windUp', 'heavy', 'strike'),
  },
  bat: {
    name: message('Cave Bat'),
    habit: message('Frail, but it hardly rests.'),
    firstStage: 1,
    hitPoints: 0.85,
    damage: 1,
    phases: repeats('strike', 'strike', 'strike', 'windUp'),
  },
  slime: {
    name: message('Slime'),
    habit: message('Weakens as it shrinks.'),
    firstStage: 1,
    hitPoints: 1.15,
    damage: 1.3,
    phases: repeats('strike', 'windUp', 'heavy', 'strike'),
    trick: {
      name: message('Shrinking'),
      text: message('Its blows fall with its hit points, down to {0}%.'),
      amount: 25,
      scaleBlow: (fight, percent) => Math.max(percent / 100, healthShare(fight)),
    },
  },
  wolf: {
    name: message('Wolf'),
    habit: message('Fiercer with every howl.'),
    firstStage: 1,
    hitPoints: 0.95,
    damage: 0.95,
    phases: repeats('roar', 'strike', 'strike'),
  },
  spider: {
    name: message('Spider'),
    habit: message('Block its bite, or be poisoned.'),
    firstStage: 2,
    hitPoints: 0.95,
    damage: 1,
    phases: repeats('venom', 'windUp', 'strike'),
  },
  bandit: {
    name: message('Bandit'),
    habit: message('Punishes a failed gamble.'),
    firstStage: 2,
    hitPoints: 0.95,
    damage: 0.9,
    phases: repeats('strike', 'windUp', 'strike', 'heavy'),
    trick: {
      name: message('Opportunist'),
      text: message('When your action fails, you take {0}% more.'),
      amount: 60,
      alter({ failure }, percent) {
        failure.blowShare *= 1 + percent / 100;
      },
    },
  },
  sapper: {
    name: message('Sapper'),
    habit: message('Kill it before the fuse burns down.'),
    firstStage: 2,
    hitPoints: 1.45,
    damage: 1,
    phases: repeats('strike', 'windUp', 'windUp', 'burst'),
  },
  thornback: {
    name: message('Thornback'),
    habit: message('Hurts whoever hits its spines.'),
    firstStage: 3,
    hitPoints: 1,
    damage: 1,
    phases: repeats('bristle', 'strike', 'windUp', 'heavy'),
  },
  wraith: {
    name: message('Wraith'),
    habit: message('Its hexes pass through a guard.'),
    firstStage: 3,
    hitPoints: 0.9,
    damage: 1.1,
    phases: repeats('hex', 'windUp', 'hex', 'strike'),
  },
  vampire: {
    name: message('Vampire'),
    habit: message('Feeds on what it takes.'),
    firstStage: 4,
    hitPoints: 0.85,
    damage: 0.95,
    phases: repeats('drain', 'windUp', 'strike'),
  },
  troll: {
    name: message('Troll'),
    habit: message('Its wounds close.'),
    firstStage: 4,
    hitPoints: 0.95,
    damage: 0.9,
    phases: repeats('strike', 'mend', 'windUp', 'heavy'),
  },
  mimic: {
    name: message('Mimic'),
    habit: message('Never falls for the same move twice.'),
    firstStage: 4,
    hitPoints: 0.9,
    damage: 0.9,
    phases: repeats('heavy', 'windUp', 'strike', 'brace'),
    trick: {
      name: message('Quick study'),
      text: message('An action that you repeat does {0}% less.'),
      amount: 50,
      alter({ action, fight, both }, percent) {
        if (action === fight.lastAction) {
          both.forEach((branch) => (branch.share *= 1 - percent / 100));
        }
      },
    },
  },

  dragon: {
    name: message('Dragon'),
    habit: message('Heavy blows, and more of them once it is hurt.'),
    firstStage: BOSS_STAGE,
    hitPoints: 1.8,
    damage: 0.68,
    phases: [
      { from: 100, pattern: ['strike', 'windUp', 'heavy', 'brace', 'strike', 'heavy'] },
      { from: 50, pattern: ['roar', 'heavy', 'windUp', 'heavy', 'strike'] },
    ],
  },
  lich: {
    name: message('Lich'),
    habit: message('Hexes, then feeds, then stakes all on one spell.'),
    firstStage: BOSS_STAGE,
    hitPoints: 1.7,
    damage: 0.75,
    phases: [
      { from: 100, pattern: ['hex', 'windUp', 'heavy', 'hex'] },
      { from: 65, pattern: ['drain', 'windUp', 'hex', 'heavy'] },
      { from: 30, pattern: ['brace', 'windUp', 'burst'] },
    ],
  },
  hydra: {
    name: message('Hydra'),
    habit: message('Grows new heads, each with a new trick.'),
    firstStage: BOSS_STAGE,
    hitPoints: 1.7,
    damage: 0.7,
    phases: [
      { from: 100, pattern: ['strike', 'windUp', 'heavy'] },
      { from: 70, pattern: ['venom', 'mend', 'windUp', 'heavy'] },
      { from: 35, pattern: ['strike', 'heavy', 'venom', 'windUp'] },
    ],
  },
} satisfies Record<string, ClassicEntry>;

export type ClassicSpecies = keyof typeof ENTRIES;
export const CLASSIC_MONSTERS: Record<ClassicSpecies, ClassicEntry> = ENTRIES;
export const CLASSIC_SPECIES = Object.keys(ENTRIES) as ClassicSpecies[];
export const BOSSES = CLASSIC_SPECIES.filter(
  (species) => ENTRIES[species].firstStage === BOSS_STAGE,
);

/** Those that may stand behind a door of this stage. */
export function speciesOn(stage: number): ClassicSpecies[] {
  return CLASSIC_SPECIES.filter((species) => ENTRIES[species].firstStage <= stage);
}

export function habitOf(species: Species): Message {
  return CLASSIC_MONSTERS[species as ClassicSpecies].habit;
}
