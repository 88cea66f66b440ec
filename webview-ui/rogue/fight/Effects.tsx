import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RunEvent, TurnEvent } from '../../../src/games/rogue/events';
import { t } from '../../common/l10n';
import { IntentArt } from '../art/intents';

interface Effect {
  kind: 'hit' | 'critical' | 'guard' | 'miss' | 'heal';
  text: string;
}

interface Props {
  turn: number;
  effect: Effect | undefined;
  marks: VNode;
  children: ComponentChildren;
}

/** A portrait in a fight. It plays each turn's effect once, and none that it was not there for. */
export function Stage({ turn, effect: latest, marks, children }: Props): VNode {
  const [firstTurn] = useState(turn);
  const effect = turn > firstTurn ? latest : undefined;
  return (
    <div class="portrait">
      <div key={turn} class="figure-stage" data-effect={effect?.kind}>
        {children}
        {effect && (
          <span class="effect" aria-hidden="true">
            {effect.kind === 'guard' && <IntentArt kind="brace" />}
            <span>{effect.text}</span>
          </span>
        )}
      </div>
      {marks}
    </div>
  );
}

/** What one turn of the present fight did to each side. */
export function effectsOf(
  log: readonly RunEvent[],
  turn: number,
): Record<'hero' | 'monster', Effect | undefined> {
  const events = log
    .slice(log.findLastIndex(({ kind }) => kind === 'met') + 1)
    .flatMap((line) => (line.kind === 'turn' && line.turn === turn ? line.event : []));
  const ofKinds = (...kinds: TurnEvent['kind'][]): TurnEvent[] =>
    events.filter(({ kind }) => kinds.includes(kind));

  const isBlocked = ofKinds('counter').length > 0 && ofKinds('monsterHit', 'paused').length === 0;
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
