// What a rule set says of a kind of monster.
import type { Message } from '../../messages';
import type { IntentKind } from './intents';
import type { Trait } from './trait';

export const RANKS = ['common', 'elite', 'boss'] as const;
export type Rank = (typeof RANKS)[number];

export interface Phase {
  /** It begins when the monster is down to this percentage of its hit points. */
  from: number;
  /** The intents that it repeats, in order. */
  pattern: readonly IntentKind[];
}

export interface SpeciesEntry {
  name: Message;
  /** Factors on the hit points and damage of its stage. */
  hitPoints: number;
  damage: number;
  phases: readonly Phase[];
  trick?: Trait;
}

export function repeats(...pattern: IntentKind[]): Phase[] {
  return [{ from: 100, pattern }];
}
