import type { VNode } from 'preact';
import { t } from './l10n';

/** A daily game's result, as Copy Result gives it. */
export function ShareText({ text }: { text: string }): VNode {
  return (
    <p class="share-text" role="note" aria-label={t('Result to share')}>
      {text}
    </p>
  );
}
