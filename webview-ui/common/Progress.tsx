import { t } from '@vscode/l10n';
import type { VNode } from 'preact';

export function Progress({ value }: { value: number }): VNode {
  return <progress value={value} aria-label={t('Progress')} />;
}
