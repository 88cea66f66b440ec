import type { VNode } from 'preact';
import { Button, Icon } from '../common/Button';
import { t } from '../common/l10n';
import { asking } from './channel';

/** Covers the board of a file that cannot be read. */
export function Problem({ reason }: { reason: string }): VNode {
  return (
    <div class="unreadable" role="alert">
      <h2>
        <Icon name="warning" /> {t('This file cannot be read as a Life pattern')}
      </h2>
      <p>{reason}</p>
      <p class="muted">{t('Recess will not change it.')}</p>
      <Button look="primary" label={t('Reopen as Text')} onPress={asking('reopenAsText')} />
    </div>
  );
}
