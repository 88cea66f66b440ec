import { DESCENT_HEROES, type DescentHero } from '../../src/games/rogue/descent/content/heroes';
import { DESCENT_MONSTERS } from '../../src/games/rogue/descent/content/monsters/monsters';
import { roundedPercent } from '../../src/games/rogue/fight/forecast';
import { damageThatBreaks, type IntentKind, INTENTS } from '../../src/games/rogue/fight/intents';
import type { Rank } from '../../src/games/rogue/fight/species';
import type { Fight, PlainAction } from '../../src/games/rogue/fight/state';
import { type Bonus, isChance, type Range, type Stat } from '../../src/games/rogue/fight/stats';
import type { Trait } from '../../src/games/rogue/fight/trait';
import { type Item, qualityOf } from '../../src/games/rogue/items';
import { MONSTERS, type Species } from '../../src/games/rogue/monsters';
import type { Mode } from '../../src/games/rogue/ruleSets';
import type { NextStep, StartedFrom } from '../../src/protocol/rogue/panel';
import { translate } from '../common/format';
import { t } from '../common/l10n';

const UNBREAKABLE_DASH = '–\u2060';

export function heroName(hero: DescentHero): string {
  return translate(DESCENT_HEROES[hero].name);
}

export function speciesName(species: Species): string {
  return translate(MONSTERS[species].name);
}

export function monsterName({ species, rank }: { species: Species; rank: Rank }): string {
  // Descent's elites are species of their own.
  return rank === 'elite' && !(species in DESCENT_MONSTERS)
    ? t('Elite {0}', speciesName(species))
    : speciesName(species);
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

export function actionName(action: PlainAction): string {
  return {
    attack: t('Attack'),
    double: t('Double Attack'),
    guard: t('Guard'),
    run: t('Run'),
  }[action];
}

export function traitName({ name }: Trait): string {
  return translate(name);
}

export function traitText({ text, amount }: Trait): string {
  return t(text.template, amount, ...text.values);
}

export function traitLine(trait: Trait): string {
  return t('{0}: {1}', traitName(trait), traitText(trait));
}

export function intentName(kind: IntentKind, isCritical: boolean): string {
  return isCritical ? t('Critical strike') : traitName(INTENTS[kind]);
}

export function intentHeadline({ intent: { kind, damage, critical } }: Fight): string {
  const name = intentName(kind, critical);
  return damage > 0 ? t('{0} for {1}', name, damage) : name;
}

export function intentText({ intent: { kind }, monster }: Fight): string {
  return kind === 'spell'
    ? t('Deal {0} to break it. Guard is no use.', damageThatBreaks(monster))
    : traitText(INTENTS[kind]);
}

export function statValue(stat: Stat, value: number): string {
  if (stat === 'multiplier') {
    return (value / 100).toFixed(2);
  }
  return isChance(stat) ? `${value}%` : String(value);
}

export function bonusText({ stat, amount }: Bonus): string {
  const value = statValue(stat, Math.abs(amount));
  const gain = {
    hitPoints: t('+{0} hit points', value),
    damage: t('+{0} damage', value),
    multiplier: t('+{0} multiplier', value),
    guard: t('+{0} guard', value),
    run: t('+{0} run', value),
    double: t('+{0} double attack', value),
    defence: t('+{0} defence', value),
    critical: t('+{0} critical', value),
  }[stat];
  return amount < 0 ? gain.replace('+', '−') : gain;
}

export function rangeText([lowest, highest]: Range): string {
  return lowest === highest ? String(lowest) : `${lowest}${UNBREAKABLE_DASH}${highest}`;
}

export function oddsText(probability: number): string {
  return `${roundedPercent(probability)}%`;
}

export function prizeText(bonus: Bonus, relics: number): string {
  const prize = bonusText(bonus);
  if (relics === 0) {
    return t('Win {0}', prize);
  }
  return relics === 1 ? t('Win {0} and a relic', prize) : t('Win {0} and two relics', prize);
}

export function originText({ kind, text }: StartedFrom): string {
  return kind === 'daily' ? t('daily {0}', text) : t('seed {0}', text);
}

export function nextStepName(step: NextStep): string {
  return {
    play: t('Ordinary Run'),
    retry: t('This Seed Again'),
    newRun: t('New Run'),
    chooseHero: t('Hero and Level'),
    daily: t('Daily Run'),
    dailyDescent: t('Daily Descent'),
    copyResult: t('Copy Result'),
  }[step];
}

export function modeName(mode: Mode): string {
  return mode === 'descent' ? t('Descent') : t('Classic');
}
