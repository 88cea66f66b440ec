import type { VNode } from 'preact';
import type { Fight } from '../../../src/games/rogue/fight/state';
import { MONSTERS } from '../../../src/games/rogue/monsters';
import { IntentArt } from '../art/intents';
import { intentHeadline, intentText } from '../names';
import { Pattern } from '../Pattern';

export function IntentBanner({ fight }: { fight: Fight }): VNode {
  const { intent, monster, phase, step } = fight;
  return (
    <div class="intent">
      <span class="intent-icon" data-intent={intent.kind}>
        <IntentArt kind={intent.kind} />
      </span>
      <strong>{intentHeadline(fight)}</strong>
      <Pattern phase={MONSTERS[monster.species].phases[phase]!} step={step} />
      <p class="muted">{intentText(fight)}</p>
    </div>
  );
}
