// What a run of Descent is made of, as plain JSON.
import { Random, type RandomState } from '../../random';
import {
  type Encounter,
  type EndedScene,
  type Logged,
  type MetLine,
  type TurnLine,
  withLines,
} from '../events';
import { type Fight, SKILLS } from '../fight/state';
import type { Build, Change } from './build';
import type { EventKind } from './content/events';
import type { MoveKind } from './content/moves';
import type { Potion } from './content/potions';
import type { Bond, DescentRelic } from './content/relics/relics';
import { type ActMap, type RoomKind, ROWS_IN_ACT } from './map';

/** In the order of their keys. Finish has a key of its own. */
export const FIGHT_CHOICES = [
  'attack',
  'double',
  'guard',
  ...SKILLS,
  'firstPotion',
  'secondPotion',
  'run',
  'finish',
] as const;
export const POTION_CHOICES = ['firstPotion', 'secondPotion'] as const;
export const PLACES = ['first', 'second', 'third', 'fourth', 'fifth'] as const;
export const OFFER_CHOICES = [
  ...PLACES,
  'equip',
  'forge',
  'sell',
  'heal',
  'improve',
  'leave',
] as const;
export const DESCENT_CHOICES = [...FIGHT_CHOICES, ...OFFER_CHOICES] as const;
export type DescentChoice = (typeof DESCENT_CHOICES)[number];

/** One of the things that a scene between fights lets the hero do. */
export interface Offer {
  choice: (typeof OFFER_CHOICES)[number];
  change: Change;
  gamble?: { chance: number; won: Change; lost: Change };
  /** It has been bought, or needs something that the hero does not have. */
  isClosed?: boolean;
}

export const OFFER_SCENES = [
  'relic',
  'item',
  'potion',
  'training',
  'rest',
  'shop',
  'event',
] as const;

export interface OfferScene {
  kind: (typeof OFFER_SCENES)[number];
  offers: readonly Offer[];
  event?: EventKind;
}

export interface DescentFight {
  kind: 'fight';
  fight: Fight;
  /** It says what a win gives. */
  room: RoomKind;
  /** The hero has no maximum, so the bar is measured against the start of the fight. */
  heroBegan: number;
  random: RandomState;
}

export type DescentScene = { kind: 'map' } | DescentFight | OfferScene | EndedScene;

/** One line of the log. The panel puts it into words. */
export type DescentLine =
  | TurnLine
  | MetLine
  | { kind: 'act'; act: number }
  | { kind: 'used'; turn: number; move: MoveKind }
  | { kind: 'drank'; turn: number; potion: Potion }
  | { kind: 'event'; event: EventKind }
  | { kind: 'gamble'; isWon: boolean }
  | { kind: 'changed'; change: Change }
  | ({ kind: 'bond' } & Bond);

export interface DescentRun extends Build, Logged<DescentLine> {
  mode: 'descent';
  seed: number;
  map: ActMap;
  scene: DescentScene;
  /** A potion that was found with both slots full, and is still to be decided on. */
  spare: Potion | null;
  /** What has been met and found, in order. A relic stays here if it is given up. */
  encounters: readonly Encounter[];
  events: readonly EventKind[];
  found: readonly (DescentRelic | Potion)[];
  /** A digit for each choice, which tells two ways of playing one seed apart. */
  trail: string;
  choicesMade: number;
  fightTurns: number;
}

/** About four fights' worth. The save stays small. */
const LOG_LINES_KEPT = 100;

const STREAMS = {
  map: 11,
  monsters: 12,
  events: 13,
  fight: 14,
  spoils: 15,
  offers: 16,
  gamble: 17,
};

/** Rooms count from 1, through all the acts. */
export function stageOf({ act, map }: Pick<DescentRun, 'act' | 'map'>): number {
  return (act - 1) * ROWS_IN_ACT + map.path.length;
}

/** Each stage has a generator for each purpose, so no fight can change what lies ahead. */
export function diceFor(seed: number, stage: number, purpose: keyof typeof STREAMS): Random {
  return Random.fromSeed(seed, stage, STREAMS[purpose]);
}

export function logged(run: DescentRun, ...lines: DescentLine[]): DescentRun {
  return withLines(run, lines, LOG_LINES_KEPT);
}
