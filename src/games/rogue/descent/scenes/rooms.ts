// What happens on entering a room, on taking an offer, and on leaving.
import { shuffled, succeeds } from '../../../random';
import { startFight } from '../../fight/fight';
import type { Rank } from '../../fight/species';
import { championOf, type Change, changed } from '../build';
import { EVENT_KINDS } from '../content/events';
import { type DescentSpecies, monsterAt, speciesIn } from '../content/monsters/monsters';
import { bondMadeBy } from '../content/relics/relics';
import { type ActMap, rankIn, rollMap, type RoomKind, ROWS_IN_ACT } from '../map';
import {
  type DescentFight,
  type DescentRun,
  diceFor,
  logged,
  type Offer,
  type OfferScene,
  stageOf,
} from '../state';
import { eventScene, potionScene, priceShareOf, restScene, shopScene } from './offers';

/** The simplest of the first act's monsters, of which one opens the run. */
const OPENERS = 3;

export function enter(before: DescentRun, lane: number): DescentRun {
  const { rows, path } = before.map;
  const run = { ...before, map: { ...before.map, path: [...path, lane] } };
  const { kind } = rows[path.length]![lane]!;
  const dice = diceFor(run.seed, stageOf(run), 'offers');
  if (kind === 'event') {
    const event = shuffled(diceFor(run.seed, 0, 'events'), EVENT_KINDS)[run.events.length]!;
    const scene = eventScene(dice, run, event);
    return logged({ ...run, scene, events: [...run.events, event] }, { kind: 'event', event });
  }
  if (kind === 'shop' || kind === 'rest') {
    return { ...run, scene: kind === 'shop' ? shopScene(dice, run) : restScene(run) };
  }
  return meet(run, kind);
}

export function take(before: DescentRun, scene: OfferScene, offer: Offer): DescentRun {
  let run = receive(before, offer.change);
  if (offer.gamble) {
    const { chance, won, lost } = offer.gamble;
    const isWon = succeeds(diceFor(run.seed, stageOf(run), 'gamble'), chance);
    run = receive(logged(run, { kind: 'gamble', isWon }), isWon ? won : lost);
  }
  if (offer.change.isAmbush) {
    return meet(run, 'elite');
  }
  if (scene.kind === 'shop' && offer.choice !== 'leave') {
    // A relic that lowers prices does so at once.
    const discount = priceShareOf(run) / priceShareOf(before);
    const offers = scene.offers.map((each) =>
      each === offer ? { ...each, isClosed: true } : repriced(each, discount),
    );
    return { ...run, scene: { ...scene, offers } };
  }
  return onward(run);
}

/** Makes a change, and tells the log and the compendium of it. */
export function receive(before: DescentRun, change: Change): DescentRun {
  const { relic, potion, lostRelic, lostPotion, isAmbush } = change;
  if (!Object.values(change).some(Boolean) || isAmbush) {
    return before;
  }
  const run = changed(before, change);
  const hasNoSlot = potion && !lostPotion && !before.potions.includes(null);
  const found = [
    ...new Set([...run.found, ...[relic, potion].filter((thing) => thing !== undefined)]),
  ];
  const bond = bondMadeBy(changed(before, { lostRelic }).relics, relic);
  return logged(
    { ...run, found, spare: hasNoSlot ? potion : run.spare },
    { kind: 'changed', change },
    ...(bond ? [{ kind: 'bond', ...bond } as const] : []),
  );
}

/** The room is done with. */
export function onward(run: DescentRun): DescentRun {
  if (run.spare) {
    return { ...run, spare: null, scene: potionScene(run, run.spare) };
  }
  return run.map.path.length < ROWS_IN_ACT
    ? { ...run, scene: { kind: 'map' } }
    : beginAct(run, run.act + 1);
}

export function mapOfAct(seed: number, act: number): ActMap {
  return rollMap(diceFor(seed, act, 'map'), act);
}

function beginAct(run: DescentRun, act: number): DescentRun {
  return logged(
    { ...run, act, map: mapOfAct(run.seed, act), scene: { kind: 'map' } },
    { kind: 'act', act },
  );
}

function meet(run: DescentRun, room: RoomKind): DescentRun {
  const [stage, rank] = [stageOf(run), rankIn(room)!];
  const species = rank === 'boss' ? run.map.boss : nextSpecies(run, rank);
  const dice = diceFor(run.seed, stage, 'fight');
  const fight = startFight(
    championOf(run),
    monsterAt(dice, run, run.map.path.length - 1, species),
    dice,
  );
  const scene: DescentFight = {
    kind: 'fight',
    fight,
    room,
    heroBegan: run.hero.hitPoints,
    random: dice.state,
  };
  return logged({ ...run, scene }, { kind: 'met', stage, species, rank });
}

/** The seed shuffles each act's monsters once, so that none is met twice. */
function nextSpecies(run: DescentRun, rank: Rank): DescentSpecies {
  const dice = diceFor(run.seed, run.act, 'monsters');
  const all = speciesIn(run.act, rank);
  const deck = shuffled(dice, stageOf(run) === 1 ? all.slice(0, OPENERS) : all);
  return deck.find((species) => !run.encounters.some((met) => met.species === species))!;
}

function repriced(offer: Offer, factor: number): Offer {
  const { gold } = offer.change;
  return gold
    ? { ...offer, change: { ...offer.change, gold: -Math.round(-gold * factor) } }
    : offer;
}
