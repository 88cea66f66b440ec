import { type Dice, succeeds } from '../random';
import type { TurnEvent } from './events';
import { type IntentKind, intentOnTurn, type Monster } from './monsters';
import { damageRange, type Range, rollIn, type Stats } from './stats';

export const ACTIONS = ['attack', 'double', 'guard', 'run'] as const;
export type Action = (typeof ACTIONS)[number];

const HEAVY_FACTOR = 2.5;
const BLOW_GROWTH_PER_TURN = 0.06;
const COUNTER_SHARE = 0.6;
/** Percentage points that an opening adds to Double Attack and to Run. */
const OPENING = 45;
const RUN_POINTS_PER_FAILURE = 30;

export interface Intent {
  kind: IntentKind;
  /** What the hero loses if the blow lands, after defence. 0 when no blow is coming. */
  damage: number;
  critical: boolean;
}

export interface Fight {
  monster: Monster;
  turn: number;
  intent: Intent;
  failedRuns: number;
}

export interface Turn {
  events: TurnEvent[];
  damageTaken: number;
  /** The same fight on its next turn, or as it ended. */
  fight: Fight;
  ending?: 'slain' | 'escaped' | 'died';
}

export function startFight(hero: Stats, monster: Monster, dice: Dice): Fight {
  return { monster, turn: 1, intent: rollIntent(hero, monster, 1, dice), failedRuns: 0 };
}

/** The percentage that the panel shows and that the dice are rolled against. */
export function chanceOf(action: Action, hero: Stats, { intent, failedRuns }: Fight): number {
  switch (action) {
    case 'attack':
      return 100;
    case 'double':
      return Math.min(100, hero.double + (intent.kind === 'windUp' ? OPENING : 0));
    case 'guard':
      return hero.guard;
    case 'run': {
      const opening = intent.damage === 0 ? OPENING : 0;
      return Math.min(100, hero.run + opening + failedRuns * RUN_POINTS_PER_FAILURE);
    }
  }
}

/** What one of the hero's hits or counters takes from the monster, criticals aside. */
export function hitRange(hero: Stats, fight: Fight, kind: 'hit' | 'counter'): Range {
  const [lowest, highest] = damageRange(hero);
  const resolve = kind === 'hit' ? damageDealt : counterDealt;
  return [resolve(lowest, fight), resolve(highest, fight)];
}

export function damageThroughFailedGuard(intent: Intent): number {
  return Math.ceil(intent.damage / 2);
}

export function playTurn(hero: Stats, fight: Fight, action: Action, dice: Dice): Turn {
  const succeeded = action === 'attack' || succeeds(dice, chanceOf(action, hero, fight));
  if (action === 'run' && succeeded) {
    return { events: [{ kind: 'escaped' }], damageTaken: 0, fight, ending: 'escaped' };
  }

  const events = heroEvents(hero, fight, action, succeeded, dice);
  const dealt = events.reduce((sum, event) => sum + ('damage' in event ? event.damage : 0), 0);
  const monster = { ...fight.monster, hitPoints: Math.max(0, fight.monster.hitPoints - dealt) };
  if (monster.hitPoints === 0) {
    events.push({ kind: 'slain' });
    return { events, damageTaken: 0, fight: { ...fight, monster }, ending: 'slain' };
  }

  const damageTaken = damageGettingThrough(fight.intent, action, succeeded);
  events.push(...monsterEvents(fight.intent, damageTaken));
  if (damageTaken >= hero.hitPoints) {
    events.push({ kind: 'died' });
    return { events, damageTaken, fight: { ...fight, monster }, ending: 'died' };
  }

  const turn = fight.turn + 1;
  const intent = rollIntent(hero, monster, turn, dice);
  const failedRuns = fight.failedRuns + (action === 'run' ? 1 : 0);
  return { events, damageTaken, fight: { monster, turn, intent, failedRuns } };
}

function heroEvents(
  hero: Stats,
  fight: Fight,
  action: Action,
  succeeded: boolean,
  dice: Dice,
): TurnEvent[] {
  switch (action) {
    case 'attack':
      return [rollHit(hero, fight, dice)];
    case 'double':
      return succeeded
        ? [rollHit(hero, fight, dice), rollHit(hero, fight, dice)]
        : [{ kind: 'doubleMissed' }];
    case 'guard':
      return succeeded
        ? [{ kind: 'counter', damage: counterDealt(rollIn(dice, damageRange(hero)), fight) }]
        : [{ kind: 'guardFailed' }];
    case 'run':
      return [{ kind: 'runFailed' }];
  }
}

function monsterEvents({ kind, critical }: Intent, damage: number): TurnEvent[] {
  if (kind === 'windUp') {
    return [{ kind: 'windUp' }];
  }
  if (kind === 'brace') {
    return [{ kind: 'braced' }];
  }
  return damage > 0 ? [{ kind: 'monsterHit', damage, critical, heavy: kind === 'heavy' }] : [];
}

function damageGettingThrough(intent: Intent, action: Action, succeeded: boolean): number {
  if (action !== 'guard') {
    return intent.damage;
  }
  return succeeded ? 0 : damageThroughFailedGuard(intent);
}

function rollHit(hero: Stats, fight: Fight, dice: Dice): TurnEvent {
  const roll = rollIn(dice, damageRange(hero));
  const critical = succeeds(dice, hero.critical);
  return { kind: 'heroHit', damage: damageDealt(critical ? roll * 2 : roll, fight), critical };
}

function damageDealt(force: number, { monster, intent }: Fight): number {
  const damage = afterDefence(force, monster.defence);
  return intent.kind === 'brace' ? Math.ceil(damage / 2) : damage;
}

function counterDealt(force: number, fight: Fight): number {
  return Math.round(damageDealt(force, fight) * COUNTER_SHARE);
}

function rollIntent(hero: Stats, monster: Monster, turn: number, dice: Dice): Intent {
  const kind = intentOnTurn(monster.species, turn);
  if (kind === 'windUp' || kind === 'brace') {
    return { kind, damage: 0, critical: false };
  }
  const roll = rollIn(dice, damageRange(monster));
  const critical = kind === 'strike' && succeeds(dice, monster.critical);
  const growth = 1 + BLOW_GROWTH_PER_TURN * (turn - 1);
  const blow = Math.round(roll * growth * (kind === 'heavy' ? HEAVY_FACTOR : 1));
  return { kind, damage: afterDefence(critical ? blow * 2 : blow, hero.defence), critical };
}

function afterDefence(force: number, defence: number): number {
  return Math.max(1, force - defence);
}
