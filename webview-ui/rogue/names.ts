import { t } from '@vscode/l10n';
import type { Action } from '../../src/games/rogue/fight';
import { type Item, qualityOf } from '../../src/games/rogue/items';
import type { IntentKind, Rank, Species } from '../../src/games/rogue/monsters';
import { type Bonus, isChance, type Range, type Stat } from '../../src/games/rogue/stats';

const UNBREAKABLE_DASH = '–\u2060';

export function speciesName(species: Species): string {
  return {
    ogre: t('Ogre'),
    skeleton: t('Skeleton'),
    golem: t('Golem'),
    bat: t('Cave Bat'),
    dragon: t('Dragon'),
  }[species];
}

export function monsterName({ species, rank }: { species: Species; rank: Rank }): string {
  return rank === 'elite' ? t('Elite {0}', speciesName(species)) : speciesName(species);
}

export function itemName(item: Item): string {
  const names = {
    rusty: { axe: t('Rusty Axe'), sword: t('Rusty Sword'), spear: t('Rusty Spear') },
    ordinary: { axe: t('Ordinary Axe'), sword: t('Ordinary Sword'), spear: t('Ordinary Spear') },
    legendary: {
      axe: t('Legendary Axe'),
      sword: t('Legendary Sword'),
      spear: t('Legendary Spear'),
    },
  };
  return names[qualityOf(item)][item.weapon];
}

export function actionName(action: Action): string {
  return {
    attack: t('Attack'),
    double: t('Double Attack'),
    guard: t('Guard'),
    run: t('Run'),
  }[action];
}

export function intentName(intent: IntentKind): string {
  return {
    strike: t('Strike'),
    heavy: t('Heavy blow'),
    windUp: t('Wind-up'),
    brace: t('Brace'),
  }[intent];
}

export function statValue(stat: Stat, value: number): string {
  if (stat === 'multiplier') {
    return (value / 100).toFixed(2);
  }
  return isChance(stat) ? `${value}%` : String(value);
}

export function bonusText({ stat, amount }: Bonus): string {
  const value = statValue(stat, amount);
  return {
    hitPoints: t('+{0} hit points', value),
    damage: t('+{0} damage', value),
    multiplier: t('+{0} multiplier', value),
    guard: t('+{0} guard', value),
    run: t('+{0} run', value),
    double: t('+{0} double attack', value),
    defence: t('+{0} defence', value),
    critical: t('+{0} critical', value),
  }[stat];
}

export function rangeText([lowest, highest]: Range): string {
  return lowest === highest ? String(lowest) : `${lowest}${UNBREAKABLE_DASH}${highest}`;
}
