import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_NAME, type Status } from '../../../src/protocol/life/panel';
import { FormDialog } from '../../common/Dialog';
import { t } from '../../common/l10n';
import { host } from '../channel';
import { closeDialog } from '../state';

export function RenameDialog({ status }: { status: Status }): VNode {
  const [name, setName] = useState(status.name?.slice(0, LONGEST_NAME) ?? '');
  const [author, setAuthor] = useState(status.author?.slice(0, LONGEST_NAME) ?? '');

  const rename = (): void => {
    host.post({ type: 'rename', name, author });
    closeDialog();
  };

  return (
    <FormDialog
      title={t('Rename Pattern')}
      submitLabel={t('Rename')}
      onSubmit={rename}
      onClose={closeDialog}
    >
      <label class="field">
        {t('Name')}
        <input
          autofocus
          maxLength={LONGEST_NAME}
          value={name}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </label>
      <label class="field">
        {t('Author')}
        <input
          maxLength={LONGEST_NAME}
          value={author}
          onInput={({ currentTarget }) => setAuthor(currentTarget.value)}
        />
      </label>
    </FormDialog>
  );
}
