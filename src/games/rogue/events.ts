// What a run keeps of what has happened, under either rule set.
import type { Ending } from './fight/fight';
import type { IntentKind } from './fight/intents';
import type { Rank } from './fight/species';
import type { Monster } from './fight/state';
import type { Species } from './monsters';

export const AMOUNT_EVENTS = [
  'thrownBack',
  'bled',
  'healed',
  'pricked',
  'poisoned',
  'mended',
  'newPhase',
  'paid',
  'looted',
  'robbed',
] as const;

export const PLAIN_EVENTS = [
  'doubleMissed',
  'guardFailed',
  'runFailed',
  'escaped',
  'slain',
  'died',
  'broken',
] as const;

/** What happens within one turn of a fight. */
export type TurnEvent =
  | { kind: 'heroHit' | 'counter'; damage: number; critical: boolean }
  | { kind: 'monsterHit'; intent: IntentKind; damage: number; critical: boolean }
  | { kind: 'paused'; intent: IntentKind }
  | { kind: (typeof AMOUNT_EVENTS)[number]; amount: number }
  | { kind: (typeof PLAIN_EVENTS)[number] };

export interface TurnLine {
  kind: 'turn';
  turn: number;
  species: Species;
  event: TurnEvent;
}

export interface MetLine {
  kind: 'met';
  stage: number;
  species: Species;
  rank: Rank;
}

/** A fight that has ended. */
export interface Encounter {
  species: Species;
  rank: Rank;
  ending: Ending;
}

export interface EndedScene {
  kind: 'ended';
  outcome: 'won' | 'lost';
  monster: Monster;
  phase: number;
}

export interface Logged<Line> {
  log: readonly Line[];
  /** Earlier lines of the log that were not kept. */
  linesDropped: number;
}

export function withLines<Line, Run extends Logged<Line>>(
  run: Run,
  lines: Line[],
  kept: number,
): Run {
  const log = [...run.log, ...lines];
  const dropped = log.splice(0, log.length - kept);
  return { ...run, log, linesDropped: run.linesDropped + dropped.length };
}

export function turnsOfLastFight(log: readonly { kind: string }[]): TurnLine[] {
  const start = log.findLastIndex(({ kind }) => kind === 'met') + 1;
  return log.slice(start).filter((line): line is TurnLine => line.kind === 'turn');
}

export function outcomeOf({
  scene,
}: {
  scene: { kind: string };
}): EndedScene['outcome'] | undefined {
  return scene.kind === 'ended' ? (scene as EndedScene).outcome : undefined;
}
