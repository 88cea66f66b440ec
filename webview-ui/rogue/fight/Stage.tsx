import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { IntentArt } from '../art/intents';
import type { Effect } from './turnEffects';

interface Props {
  turn: number;
  effect: Effect | undefined;
  scenery: ComponentChildren;
  marks: VNode;
  children: ComponentChildren;
}

/** A portrait in a fight. It plays each turn's effect once, and none that it was not there for. */
export function Stage({ turn, effect: latest, scenery, marks, children }: Props): VNode {
  const [firstTurn] = useState(turn);
  const effect = turn > firstTurn ? latest : undefined;
  return (
    <div class="portrait">
      {scenery}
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
