import type { VNode } from 'preact';
import { t } from './l10n';

export function Progress({ value }: { value: number }): VNode {
  return <progress value={value} aria-label={t('Progress')} />;
}
