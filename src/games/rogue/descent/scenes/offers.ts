// The scenes between fights. Each is a list of offers.
import { type Dice, pick, shuffled } from '../../../random';
import type { Bonus } from '../../fight/stats';
import type { Item } from '../../items';
import { type Build, canAfford, type Change, changed, factorOf, moveFor, perksOf } from '../build';
import { type Deal, type EventKind, EVENTS } from '../content/events';
import { descentDifficultyOf } from '../content/levels';
import { MOVES } from '../content/moves';
import type { Rarity } from '../content/perk';
import { type Potion, POTION_KINDS } from '../content/potions';
import { DESCENT_RELICS, familyOf, moveOf } from '../content/relics/relics';
import { rollWeapon, saleValueOf } from '../content/weapons';
import { type Offer, type OfferScene, PLACES } from '../state';
import { drawRelics } from './relicDraws';

const RELICS_ON_OFFER = 3;
const GOLD_FOR_RELIC = 35;
const GOLD_FOR_POTION = 20;
export const GRADES_OF_A_REST = 2;
/** The lowest grade of a weapon that drops in each act, and how many more it may have. */
const GRADE_BY_ACT = [2, 5, 8];
const GRADE_SPREAD = 2;

const PRICES = { common: 85, uncommon: 110, rare: 140, boss: 0, potion: 30, grade: 50, meal: 40 };
const MEAL_HIT_POINTS = 20;

const LESSONS: readonly Bonus[] = [
  { stat: 'hitPoints', amount: 22 },
  { stat: 'damage', amount: 1 },
  { stat: 'multiplier', amount: 25 },
  { stat: 'guard', amount: 6 },
  { stat: 'double', amount: 10 },
  { stat: 'defence', amount: 1 },
  { stat: 'critical', amount: 10 },
];

export function relicScene(dice: Dice, build: Build, rarities?: readonly Rarity[]): OfferScene {
  const count = perksOf(build).reduce(
    (left, perk) => left - (perk.narrowsOffers ?? 0),
    RELICS_ON_OFFER,
  );
  const relics = drawRelics(dice, build, count, rarities).map((relic) => ({ relic }));
  return {
    kind: 'relic',
    offers: [...inOrder(relics), { choice: 'sell', change: { gold: GOLD_FOR_RELIC } }],
  };
}

export function dropFor(dice: Dice, build: Build, gradesMore = 0): Item {
  const grade = GRADE_BY_ACT[build.act - 1]! + dice.between(0, GRADE_SPREAD) + gradesMore;
  return rollWeapon(dice, grade, build.item);
}

export function itemScene(dice: Dice, build: Build): OfferScene {
  const item = dropFor(dice, build);
  const offers: Offer[] = [
    { choice: 'equip', change: { item } },
    { choice: 'forge', change: { grades: 1 } },
    { choice: 'sell', change: { gold: saleValueOf(item) } },
  ];
  return { kind: 'item', offers };
}

export function potionScene({ potions }: Build, potion: Potion): OfferScene {
  const swaps = potions.map((held) => ({ potion, lostPotion: held!, gold: GOLD_FOR_POTION }));
  return {
    kind: 'potion',
    offers: [...inOrder(swaps), { choice: 'sell', change: { gold: GOLD_FOR_POTION } }],
  };
}

export function trainingScene(dice: Dice): OfferScene {
  const lessons = shuffled(dice, LESSONS).slice(0, 3);
  return { kind: 'training', offers: inOrder(lessons.map((bonus) => ({ bonuses: [bonus] }))) };
}

/** A perk may forbid it. */
export function healingOfRest(build: Build): number {
  const isForbidden = perksOf(build).some(({ forbidsHealingRest }) => forbidsHealingRest);
  return isForbidden ? 0 : descentDifficultyOf(build.level).rest;
}

export function restScene(build: Build): OfferScene {
  const hitPoints = descentDifficultyOf(build.level).rest;
  const offers: Offer[] = [
    { choice: 'heal', change: { hitPoints }, isClosed: healingOfRest(build) === 0 },
    { choice: 'improve', change: { grades: GRADES_OF_A_REST } },
  ];
  return { kind: 'rest', offers };
}

export function priceShareOf(build: Build): number {
  return factorOf(build, 'priceShare') * descentDifficultyOf(build.level).prices;
}

export function shopScene(dice: Dice, build: Build): OfferScene {
  const costing = (price: number): Change => ({ gold: -Math.round(price * priceShareOf(build)) });
  const relics = drawRelics(dice, build, 2);
  const wares: Change[] = [
    ...relics.map((relic) => ({ relic, ...costing(PRICES[DESCENT_RELICS[relic].rarity]) })),
    { potion: pick(dice, POTION_KINDS), ...costing(PRICES.potion) },
    { grades: 1, ...costing(PRICES.grade) },
    { hitPoints: MEAL_HIT_POINTS, ...costing(PRICES.meal) },
  ];
  return { kind: 'shop', offers: [...inOrder(wares), { choice: 'leave', change: {} }] };
}

export function eventScene(dice: Dice, build: Build, event: EventKind): OfferScene {
  const potions = build.potions.filter((potion) => potion !== null);
  const relics = build.relics.filter(familyOf);
  // One of each serves all of the event's options.
  const gains: Record<NonNullable<Deal['gains']>, Change> = {
    relic: { relic: drawRelics(dice, build, 1)[0] },
    rareRelic: { relic: drawRelics(dice, build, 1, ['rare'])[0] },
    potion: { potion: pick(dice, POTION_KINDS) },
    weapon: { item: dropFor(dice, build, 2) },
  };
  const losses = {
    relic: relics.length > 0 ? { lostRelic: pick(dice, relics) } : undefined,
    potion: potions.length > 0 ? { lostPotion: pick(dice, potions) } : undefined,
  };
  const changeOf = ({ gains: gain, givesUp, ...rest }: Deal): Change => ({
    ...rest,
    ...(gain && gains[gain]),
    ...(givesUp && losses[givesUp]),
  });
  const offers = EVENTS[event].options.map(({ deal, gamble }, index): Offer => ({
    choice: PLACES[index]!,
    change: changeOf(deal),
    ...(gamble && {
      gamble: { chance: gamble.chance, won: changeOf(gamble.won), lost: changeOf(gamble.lost) },
    }),
    ...(deal.givesUp && !losses[deal.givesUp] && { isClosed: true }),
  }));
  return { kind: 'event', event, offers };
}

/** What keeps the hero from taking an offer, if anything does. */
export function obstacleToOffer(
  build: Build,
  scene: OfferScene,
  offer: Offer,
): 'closed' | 'cost' | 'noSlot' | 'keyTaken' | undefined {
  const { change, gamble, isClosed } = offer;
  const move = change.relic && moveOf(change.relic);
  if (isClosed) {
    return 'closed';
  }
  if (!canAfford(build, change) || (gamble && !canAfford(changed(build, change), gamble.lost))) {
    return 'cost';
  }
  if (move && moveFor(build, MOVES[move].on)) {
    return 'keyTaken';
  }
  return scene.kind === 'shop' && change.potion && !build.potions.includes(null)
    ? 'noSlot'
    : undefined;
}

function inOrder(changes: Change[]): Offer[] {
  return changes.map((change, index) => ({ choice: PLACES[index]!, change }));
}
