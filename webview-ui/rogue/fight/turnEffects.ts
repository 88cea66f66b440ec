import { type TurnEvent, turnsOfLastFight } from '../../../src/games/rogue/events';
import type { AnyRun } from '../../../src/games/rogue/ruleSets';
import { t } from '../../common/l10n';

export interface Effect {
  kind: 'hit' | 'critical' | 'guard' | 'miss' | 'heal';
  text: string;
}

/** What one turn of the present fight did to each side. */
export function effectsOf(
  log: AnyRun['log'],
  turn: number,
): Record<'hero' | 'monster', Effect | undefined> {
  const events = turnsOfLastFight(log).flatMap((line) => (line.turn === turn ? line.event : []));
  const ofKinds = (...kinds: TurnEvent['kind'][]): TurnEvent[] =>
    events.filter(({ kind }) => kinds.includes(kind));

  // A blow that is blocked leaves no line of its own. Whatever else the monster does leaves one.
  const isBlocked =
    ofKinds('counter').length > 0 && ofKinds('monsterHit', 'paused', 'mended').length === 0;
  const isMissed = ofKinds('doubleMissed').length > 0;
  const toHero = lossOf(ofKinds('monsterHit', 'pricked', 'poisoned'));
  const toMonster = lossOf(ofKinds('heroHit', 'counter', 'thrownBack', 'bled'));
  return {
    hero: isBlocked ? { kind: 'guard', text: t('Blocked') } : (toHero ?? gainOf(ofKinds('healed'))),
    monster:
      toMonster ?? (isMissed ? { kind: 'miss', text: t('Missed') } : gainOf(ofKinds('mended'))),
  };
}

function lossOf(events: TurnEvent[]): Effect | undefined {
  const isCritical = events.some((event) => 'critical' in event && event.critical);
  const text = `−${totalOf(events)}`;
  if (isCritical) {
    return { kind: 'critical', text: `${text}!` };
  }
  return events.length > 0 ? { kind: 'hit', text } : undefined;
}

function gainOf(events: TurnEvent[]): Effect | undefined {
  return events.length > 0 ? { kind: 'heal', text: `+${totalOf(events)}` } : undefined;
}

function totalOf(events: TurnEvent[]): number {
  const amountOf = (event: TurnEvent): number =>
    ('damage' in event ? event.damage : 0) + ('amount' in event ? event.amount : 0);
  return events.reduce((sum, event) => sum + amountOf(event), 0);
}
