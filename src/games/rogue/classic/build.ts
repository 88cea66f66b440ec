// The hero as a run has made them.
import type { Stats } from '../fight/stats';
import type { Champion } from '../fight/trait';
import { holding, type Item } from '../items';
import { HEROES, type HeroKind } from './heroes';
import { difficultyOf } from './levels';
import { type Relic, RELICS } from './relics';
import type { Growth, Place } from './stages';
import { WEAPON_TRAITS } from './weapons';

export interface Build extends Place {
  heroKind: HeroKind;
  /** The hero's own stats, without the item. */
  hero: Stats;
  item: Item | null;
  relics: readonly Relic[];
  escapesLeft: number;
}

export function championOf({ heroKind, hero, item, relics }: Build): Champion {
  const weapon = item ? [WEAPON_TRAITS[item.weapon]] : [];
  return {
    stats: holding(hero, item),
    traits: [HEROES[heroKind].trait, ...weapon, ...relics.map((relic) => RELICS[relic])],
  };
}

export function withRelic<Own extends Build>(build: Own, relic: Relic): Own {
  const escapesLeft = build.escapesLeft + (RELICS[relic].extraEscapes ?? 0);
  return { ...build, relics: [...build.relics, relic], escapesLeft };
}

export function keepsBonusOnEscape({ relics }: Build): boolean {
  return relics.some((relic) => RELICS[relic].escapeKeepsBonus);
}

/** What clearing the build's stage gives. */
export function growthOf({ stage, level, relics }: Build): Growth {
  const extra = relics.reduce((sum, relic) => sum + (RELICS[relic].extraHealing ?? 0), 0);
  return {
    hitPoints: difficultyOf(level).healing + extra,
    damage: Math.round(stage / 2),
    defence: Math.floor(stage / 2),
  };
}

export function grown(hero: Stats, growth: Growth): Stats {
  return {
    ...hero,
    hitPoints: hero.hitPoints + growth.hitPoints,
    damage: hero.damage + growth.damage,
    defence: hero.defence + growth.defence,
  };
}
