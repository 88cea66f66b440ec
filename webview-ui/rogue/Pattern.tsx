import type { VNode } from 'preact';
import { INTENTS } from '../../src/games/rogue/fight/intents';
import type { Phase } from '../../src/games/rogue/fight/species';
import { formatList } from '../common/format';
import { t } from '../common/l10n';
import { IntentArt } from './art/intents';
import { traitLine, traitName } from './names';

interface Props {
  phase: Phase;
  /** In a fight, the present intent is boxed. */
  step?: number;
}

/** The intents that a monster repeats. */
export function Pattern({ phase: { pattern }, step }: Props): VNode {
  const names = formatList(pattern.map((kind) => traitName(INTENTS[kind])));
  return (
    <span class="pattern" role="img" aria-label={t('Repeats: {0}', names)}>
      {pattern.map((kind, index) => (
        <span
          class={index === step ? 'current' : undefined}
          data-intent={kind}
          data-tip={traitLine(INTENTS[kind])}
        >
          <IntentArt kind={kind} />
        </span>
      ))}
    </span>
  );
}

/** The pattern in words, for those who cannot point at it. */
export function patternText({ pattern }: Phase): string {
  return [...new Set(pattern)].map((kind) => traitLine(INTENTS[kind])).join('\n');
}
