// What a fight is made of, as plain JSON.
import type { Species } from '../monsters';
import type { IntentKind } from './intents';
import type { Rank } from './species';
import type { Fighter } from './stats';

export const ACTIONS = ['attack', 'double', 'guard', 'run'] as const;
export type PlainAction = (typeof ACTIONS)[number];
/** These do nothing until a trait says what. */
export const SKILLS = ['weaponSkill', 'heroSkill', 'relicSkill'] as const;
export type Action = PlainAction | (typeof SKILLS)[number];

export const MOST_FOCUS = 5;

export interface Monster extends Fighter {
  species: Species;
  rank: Rank;
  fullHitPoints: number;
}

export interface Intent {
  kind: IntentKind;
  /** What the hero loses if the blow lands, after defence. 0 when no blow is coming. */
  damage: number;
  critical: boolean;
}

/** What one turn leaves for the next. All of it ends with the fight. */
export const NO_MARKS = {
  /** Percent added to the next Attack. */
  edge: 0,
  /** Percent added to every hit. */
  fury: 0,
  /** Points added to the chance of the next Double Attack. */
  luck: 0,
  /** Points added to the chance of Run. */
  haste: 0,
  /** What the hero loses each turn. */
  poison: 0,
  /** What the monster loses each turn. */
  bleed: 0,
  /** Percent added to the monster's blows. */
  rage: 0,
  /** What skills are paid with. */
  focus: 0,
  /** Points added to the chance of a critical hit. */
  keen: 0,
  /** Points added to the chance of the next Guard. */
  poise: 0,
  /** Percent taken off the monster's blows. */
  weak: 0,
  /** Added to the monster's defence. */
  plate: 0,
};
export type Marks = typeof NO_MARKS;
export const MARKS = Object.keys(NO_MARKS) as (keyof Marks)[];

export interface Fight {
  monster: Monster;
  /** Counts from 1. */
  turn: number;
  /** Which of the species' phases it is in, and where in that phase's pattern. Both count from 0. */
  phase: number;
  step: number;
  intent: Intent;
  marks: Marks;
  lastAction: Action | null;
}
