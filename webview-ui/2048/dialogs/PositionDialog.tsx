import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { writePosition } from '../../../src/games/2048/formats/position';
import type { View } from '../../../src/protocol/2048/panel';
import { FormDialog } from '../../common/Dialog';
import { causeOf } from '../../common/format';
import { t } from '../../common/l10n';
import { sendGameText } from '../gameText';

export function PositionDialog({ view, onClose }: { view: View; onClose: () => void }): VNode {
  const [text, setText] = useState(writePosition(view.board));
  const [problem, setProblem] = useState<string>();

  const analyse = (): void => {
    sendGameText(text).then(onClose, (error: unknown) => setProblem(causeOf(error)));
  };

  return (
    <FormDialog
      title={t('Analyse a Position')}
      submitLabel={t('Analyse')}
      onSubmit={analyse}
      onClose={onClose}
    >
      <label class="field">
        {t('The tiles, row by row')}
        <textarea
          autofocus
          rows={6}
          wrap="off"
          spellcheck={false}
          value={text}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => {
            setText(currentTarget.value);
            setProblem(undefined);
          }}
        />
      </label>
      <p class={problem ? 'problem' : 'muted'} role={problem ? 'alert' : undefined}>
        {problem ?? t('Write 0 or a dot for an empty cell.')}{' '}
        {!problem && view.hasContent && t('Your game is kept under Load Saved Game.')}
      </p>
    </FormDialog>
  );
}
