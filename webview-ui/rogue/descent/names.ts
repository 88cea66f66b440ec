// Descent's things, in words.
import { type Build, type Change, moveFor } from '../../../src/games/rogue/descent/build';
import { ACTS } from '../../../src/games/rogue/descent/content/monsters/monsters';
import { type MoveKind, MOVES } from '../../../src/games/rogue/descent/content/moves';
import type { Rarity } from '../../../src/games/rogue/descent/content/perk';
import { POTIONS } from '../../../src/games/rogue/descent/content/potions';
import {
  DESCENT_RELICS,
  type DescentRelic,
  FAMILIES,
  type Family,
  perkOfBond,
  RELICS_FOR_BOND,
  RELICS_FOR_DOUBLE_BOND,
} from '../../../src/games/rogue/descent/content/relics/relics';
import { improved, skillOf } from '../../../src/games/rogue/descent/content/weapons';
import type { RoomKind } from '../../../src/games/rogue/descent/map';
import { GOLD_OF_A_PURSE } from '../../../src/games/rogue/descent/scenes/battle';
import type { Action, PlainAction } from '../../../src/games/rogue/fight/state';
import type { Item } from '../../../src/games/rogue/items';
import { MONSTERS, type Species } from '../../../src/games/rogue/monsters';
import { formatList, translate } from '../../common/format';
import { t } from '../../common/l10n';
import {
  actionName,
  bonusText,
  itemName,
  speciesName,
  statValue,
  traitLine,
  traitName,
  traitText,
} from '../names';

export function actName(act: number): string {
  return translate(ACTS[act - 1]!.name);
}

export function moveLine(kind: MoveKind): string {
  const move = MOVES[kind];
  return move.cost
    ? t('{0} ({1} Focus): {2}', traitName(move), move.cost, traitText(move))
    : traitLine(move);
}

export function descentActionName(build: Build, action: Action): string {
  const move = moveFor(build, action);
  return move ? traitName(MOVES[move]) : actionName(action as PlainAction);
}

export function relicName(relic: DescentRelic): string {
  return translate(DESCENT_RELICS[relic].name);
}

export function relicText(relic: DescentRelic): string {
  const entry = DESCENT_RELICS[relic];
  if (!('move' in entry)) {
    return traitText(entry);
  }
  const { on } = MOVES[entry.move];
  return on === 'relicSkill'
    ? t('Adds {0}', moveLine(entry.move))
    : t('{0} becomes {1}', actionName(on as PlainAction), moveLine(entry.move));
}

export function relicLine(relic: DescentRelic): string {
  return t('{0}: {1}', relicName(relic), relicText(relic));
}

export function familyName(family: Family): string {
  return translate(FAMILIES[family].name);
}

export function bondText(family: Family): string {
  const [single, double] = [false, true].map((isDouble) => perkOfBond({ family, isDouble }));
  return [
    t('With {0} of the family, {1}', RELICS_FOR_BOND, traitLine(single!)),
    t('With {0} of the family, {1}', RELICS_FOR_DOUBLE_BOND, traitLine(double!)),
  ].join('\n');
}

export function veinText(vein: Family): string {
  return t('Rich in {0} relics', familyName(vein));
}

export function rarityName(rarity: Rarity): string {
  return { common: t('common'), uncommon: t('uncommon'), rare: t('rare'), boss: t('boss relic') }[
    rarity
  ];
}

export function weaponLine(item: Item): string {
  return t('{0}: {1}', itemName(item), bonusText(item));
}

export function goldText(gold: number): string {
  return t('{0} gold', gold);
}

export function roomName(kind: RoomKind, boss: Species): string {
  return {
    weaponFight: t('Fight for a weapon'),
    trainingFight: t('Fight for training'),
    goldFight: t('Fight for gold'),
    relicFight: t('Fight for a relic'),
    elite: t('Elite'),
    boss: t('Boss: {0}', speciesName(boss)),
    event: t('Event'),
    shop: t('Shop'),
    rest: t('Rest'),
  }[kind];
}

export function roomText(kind: RoomKind, boss: Species): string {
  return {
    weaponFight: t('Take it up, forge it into yours, or sell it.'),
    trainingFight: t('Raise one of three stats.'),
    goldFight: t('{0} more gold than usual.', GOLD_OF_A_PURSE),
    relicFight: t('Choose one of three.'),
    elite: t('A hard fight, for a relic and gold.'),
    boss: traitLine(MONSTERS[boss].trick!),
    event: t('A bargain or a risk.'),
    shop: t('Relics, a potion, a meal and a forge.'),
    rest: t('Heal, or improve your weapon.'),
  }[kind];
}

/** What is lost and then what is gained, a few words each. With the weapon that is held, its grades are put as its bonus. */
export function changeParts(change: Change, held?: Item): string[] {
  const { hitPoints = 0, gold = 0, bonuses = [], grades, lostRelic, lostPotion, isAmbush } = change;
  const thing = thingName(change);
  const gradeText = (amount: number): string =>
    held
      ? t('weapon: {0} → {1}', bonusText(held), statValue(held.stat, improved(held, amount).amount))
      : amount > 0
        ? t('a better weapon')
        : t('a worse weapon');
  return [
    hitPoints < 0 && t('lose {0} HP', -hitPoints),
    gold < 0 && t('pay {0} gold', -gold),
    lostRelic && t('give up {0}', relicName(lostRelic)),
    lostPotion && t('give up {0}', traitName(POTIONS[lostPotion])),
    hitPoints > 0 && t('+{0} hit points', hitPoints),
    gold > 0 && t('+{0} gold', gold),
    ...bonuses.map(bonusText),
    grades && gradeText(grades),
    thing && t('gain {0}', thing),
    isAmbush && t('fight an elite, for a relic'),
  ].filter((part) => typeof part === 'string');
}

export function thingName({ relic, potion, item }: Change): string | undefined {
  return (
    (relic && relicName(relic)) ??
    (potion && traitName(POTIONS[potion])) ??
    (item && weaponLine(item))
  );
}

/** What the relic, potion or weapon of a change does. */
export function thingText({ relic, potion, item }: Change): string | undefined {
  return (
    (relic && relicText(relic)) ??
    (potion && traitText(POTIONS[potion])) ??
    (item && moveLine(skillOf(item)))
  );
}

export function sentence(parts: string[]): string {
  const text = formatList(parts);
  return t('{0}.', text.charAt(0).toUpperCase() + text.slice(1));
}
