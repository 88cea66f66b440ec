// The hero as a run has made them, and the changes that rooms and rewards make to that.
import { message } from '../../messages';
import { obstacleTo, planOf } from '../fight/plan';
import { type Action, type Fight, MOST_FOCUS, SKILLS } from '../fight/state';
import { type Bonus, type Stats, withBonus } from '../fight/stats';
import { addMark, type Champion, isSkill, type Plan } from '../fight/trait';
import { holding, type Item } from '../items';
import { DESCENT_HEROES, type DescentHero } from './content/heroes';
import { type MoveKind, MOVES } from './content/moves';
import type { Perk } from './content/perk';
import type { Potion } from './content/potions';
import { DESPERATE_AT } from './content/relics/lastStand';
import {
  bondsOf,
  DESCENT_RELICS,
  type DescentRelic,
  type Family,
  moveOf,
  perkOfBond,
} from './content/relics/relics';
import { improved, skillOf } from './content/weapons';

export interface Build {
  heroKind: DescentHero;
  level: number;
  /** The family that this seed offers most. It leads a player to builds that they would not have chosen. */
  vein: Family;
  /** Counts from 1. */
  act: number;
  /** The hero's own stats, without the weapon. */
  hero: Stats;
  item: Item;
  relics: readonly DescentRelic[];
  /** A potion keeps its slot, and so its key. */
  potions: readonly (Potion | null)[];
  gold: number;
  escapesLeft: number;
}

/** Whatever can be won, bought or lost outside a fight. Amounts may be negative. */
export interface Change {
  hitPoints?: number;
  gold?: number;
  bonuses?: readonly Bonus[];
  /** Added to the weapon that is held. */
  grades?: number;
  item?: Item;
  relic?: DescentRelic;
  potion?: Potion;
  lostRelic?: DescentRelic;
  lostPotion?: Potion;
  /** An elite attacks. */
  isAmbush?: boolean;
}

export const FOCUS: Perk = {
  name: message('Focus'),
  text: message(
    'Attack, Double Attack and Guard each build {0} Focus, up to {1}. Skills spend it.',
    MOST_FOCUS,
  ),
  amount: 1,
  opening: { focus: 1 },
  alter: (plan, focus) => addMark(plan, 'focus', isSkill(plan) ? 0 : focus),
};

const FIRST_FOUL_TURN = 16;

/** Some builds can block for ever, and some monsters heal for ever. */
export const FOUL_AIR: Perk = {
  name: message('Foul air'),
  text: message('From turn {1} of a fight, each turn adds {0} Poison to you.', FIRST_FOUL_TURN),
  amount: 2,
  alter(plan, poison) {
    if (plan.fight.turn >= FIRST_FOUL_TURN) {
      addMark(plan, 'poison', poison);
    }
  },
};

export function movesOf({ heroKind, item, relics }: Build): MoveKind[] {
  return [
    skillOf(item),
    DESCENT_HEROES[heroKind].skill,
    ...relics.map(moveOf).filter((move) => move !== undefined),
  ];
}

/** Nothing for a plain action that is not replaced, or a skill that the hero lacks. */
export function moveFor(build: Build, action: Action): MoveKind | undefined {
  return movesOf(build).find((move) => MOVES[move].on === action);
}

/** In an order that does not depend on when each was found, for all that counts hits. */
export function perksOf({ heroKind, relics }: Build): Perk[] {
  const perks = relics.map((relic) => DESCENT_RELICS[relic]).filter((entry) => 'text' in entry);
  return [
    ...perks.filter(({ addsHits }) => addsHits),
    DESCENT_HEROES[heroKind].trait,
    ...bondsOf(relics).map(perkOfBond),
    ...perks.filter(({ addsHits }) => !addsHits),
  ];
}

export function championOf(build: Build): Champion {
  const perks = perksOf(build);
  return {
    stats: holding(build.hero, build.item),
    traits: [...movesOf(build).map((move) => MOVES[move]), FOCUS, FOUL_AIR, ...perks],
    gold: build.gold,
    desperateAt: Math.max(DESPERATE_AT, ...perks.map(({ desperateAt = 0 }) => desperateAt)),
  };
}

/** The actions that can win a fight, in the order of their keys. */
export function actionsOf(build: Build): Action[] {
  return ['attack', 'double', 'guard', ...SKILLS.filter((skill) => moveFor(build, skill))];
}

/** Their plans for one turn. If all else is out of reach, nothing can bar Attack. */
export function plansOf(hero: Champion, fight: Fight, actions: readonly Action[]): Plan[] {
  const plans = actions.map((action) => planOf(hero, fight, action));
  if (plans.every(obstacleTo)) {
    plans[0]!.barredBy = undefined;
  }
  return plans;
}

export function factorOf(build: Build, name: 'goldShare' | 'priceShare'): number {
  return perksOf(build).reduce((factor, perk) => factor * (perk[name] ?? 1), 1);
}

/** What the hero's perks add to the spoils of a fight. */
export function incomeOf(build: Build): { hitPoints: number; gold: number } {
  const income = { hitPoints: 0, gold: 0 };
  for (const perk of perksOf(build)) {
    const { hitPoints = 0, gold = 0 } = perk.afterFight?.(build.gold, perk.amount) ?? {};
    income.hitPoints += hitPoints;
    income.gold += gold;
  }
  return income;
}

/** No cost outside a fight may be fatal. */
export function canAfford(build: Build, { hitPoints = 0, gold = 0 }: Change): boolean {
  return build.hero.hitPoints + hitPoints > 0 && build.gold + gold >= 0;
}

/** A potion for which there is no slot is left out. */
export function changed<Own extends Build>(build: Own, change: Change): Own {
  const { hitPoints = 0, gold = 0, bonuses = [], grades = 0, item = build.item, relic } = change;
  const kept = build.relics.filter((held) => held !== change.lostRelic);
  const entry = relic && DESCENT_RELICS[relic];
  const dowry = entry && 'dowry' in entry ? entry.dowry! : 0;
  return {
    ...build,
    hero: [{ stat: 'hitPoints' as const, amount: hitPoints }, ...bonuses].reduce(
      withBonus,
      build.hero,
    ),
    item: improved(item, grades),
    relics: relic ? [...kept, relic] : kept,
    potions: swapped(swapped(build.potions, change.lostPotion, null), null, change.potion),
    gold: build.gold + gold + dowry,
  };
}

function swapped(
  potions: Build['potions'],
  from?: Potion | null,
  to?: Potion | null,
): Build['potions'] {
  const slot = from === undefined || to === undefined ? -1 : potions.indexOf(from);
  return potions.map((potion, index) => (index === slot ? to! : potion));
}
