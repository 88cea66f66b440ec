// A potion is drunk in a fight, and takes no turn.
import { message } from '../../../messages';
import { withMarks } from '../../fight/fight';
import { type Fight, type Marks, MOST_FOCUS } from '../../fight/state';
import type { Champion, Trait } from '../../fight/trait';
import { DESPERATE_AT } from './relics/lastStand';

interface PotionEntry extends Trait {
  /** What it adds to the fight's marks. */
  marks?(amount: number, fight: Fight): Partial<Marks>;
  healing?(amount: number, isDesperate: boolean): number;
}

const ENTRIES = {
  healing: {
    name: message('Healing Potion'),
    text: message('Heals {0}, or twice that at {1} HP or fewer.', DESPERATE_AT),
    amount: 10,
    healing: (hitPoints, isDesperate) => (isDesperate ? 2 * hitPoints : hitPoints),
  },
  clarity: {
    name: message('Clarity Potion'),
    text: message('Fills your Focus.'),
    amount: MOST_FOCUS,
    marks: (focus) => ({ focus }),
  },
  fury: {
    name: message('Fury Potion'),
    text: message('You hit {0}% harder for the fight.'),
    amount: 40,
    marks: (fury) => ({ fury }),
  },
  eagle: {
    name: message('Eagle Potion'),
    text: message('Critical hits are {0} points likelier for the fight.'),
    amount: 35,
    marks: (keen) => ({ keen }),
  },
  luck: {
    name: message('Luck Potion'),
    text: message('Your next Double Attack and your next Guard are {0} points likelier.'),
    amount: 100,
    marks: (points) => ({ luck: points, poise: points }),
  },
  frost: {
    name: message('Frost Potion'),
    text: message('Blows are {0}% smaller for the fight.'),
    amount: 25,
    marks: (weak) => ({ weak }),
  },
  glass: {
    name: message('Glass Dust'),
    text: message('Adds {0} Bleed.'),
    amount: 8,
    marks: (bleed) => ({ bleed }),
  },
  purity: {
    name: message('Purity Potion'),
    text: message("Heals {0}, cures Poison, and ends the monster's Rage and added defence."),
    amount: 8,
    marks: (_, { marks }) => ({ poison: -marks.poison, rage: -marks.rage, plate: -marks.plate }),
    healing: (hitPoints) => hitPoints,
  },
} satisfies Record<string, PotionEntry>;

export type Potion = keyof typeof ENTRIES;
export const POTIONS: Record<Potion, PotionEntry> = ENTRIES;
export const POTION_KINDS = Object.keys(ENTRIES) as Potion[];

/** The fight, and the hit points that are gained. */
export function afterDrinking(
  potion: Potion,
  hero: Champion,
  fight: Fight,
): { fight: Fight; healed: number } {
  const entry = POTIONS[potion];
  const isDesperate = hero.stats.hitPoints <= (hero.desperateAt ?? 0);
  return {
    fight: { ...fight, marks: withMarks(fight.marks, entry.marks?.(entry.amount, fight)) },
    healed: entry.healing?.(entry.amount, isDesperate) ?? 0,
  };
}
