import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { Fight, Intent } from '../../src/games/rogue/fight';
import { CYCLES, type Species } from '../../src/games/rogue/monsters';
import { IntentArt } from './art/intents';
import { intentName } from './names';

/** A species' round of intents. In a fight, the present one is boxed. */
export function Cycle({ species, turn }: { species: Species; turn?: number }): VNode {
  const cycle = CYCLES[species];
  const names = cycle.map(intentName).join(', ');
  const current = turn === undefined ? -1 : (turn - 1) % cycle.length;
  return (
    <span class="cycle" role="img" title={names} aria-label={t('Repeats: {0}', names)}>
      {cycle.map((kind, index) => (
        <span class={index === current ? `${kind} current` : kind}>
          <IntentArt kind={kind} />
        </span>
      ))}
    </span>
  );
}

export function IntentBanner({ fight: { intent, monster, turn } }: { fight: Fight }): VNode {
  return (
    <div class="intent">
      <span class={`intent-icon ${intent.kind}`}>
        <IntentArt kind={intent.kind} />
      </span>
      <p>
        <strong>{intent.critical ? t('Critical strike') : intentName(intent.kind)}</strong>{' '}
        <span>{consequence(intent)}</span>
      </p>
      <Cycle species={monster.species} turn={turn} />
    </div>
  );
}

function consequence({ kind, damage }: Intent): string {
  switch (kind) {
    case 'windUp':
      return t('An opening');
    case 'brace':
      return t('Takes half');
    default:
      return t('{0} damage', damage);
  }
}
