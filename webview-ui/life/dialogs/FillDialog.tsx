import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog } from '../../common/Dialog';
import { t } from '../../common/l10n';
import { host } from '../channel';
import { changeToolState, closeDialog, toolState, drawingState } from '../state';

export function FillDialog(): VNode {
  const [text, setText] = useState(String(Math.round(100 * toolState.value.density)));
  const [isRefused, setRefused] = useState(false);

  const fill = (): void => {
    const { selection } = toolState.value;
    const density = Number(/^\s*(\d+(?:\.\d+)?)\s*%?\s*$/.exec(text.replace(',', '.'))?.[1]) / 100;
    if (!(density >= 0.01 && density <= 1)) {
      setRefused(true);
      return;
    }
    if (selection) {
      changeToolState({ density });
      host.post({ type: 'fill', area: selection, density, state: drawingState() });
    }
    closeDialog();
  };

  return (
    <FormDialog
      title={t('Fill at Random')}
      submitLabel={t('Fill')}
      onSubmit={fill}
      onClose={closeDialog}
    >
      <label class="field">
        {t('Density, in percent')}
        <input
          inputMode="decimal"
          autofocus
          value={text}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => {
            setText(currentTarget.value);
            setRefused(false);
          }}
        />
      </label>
      {isRefused && (
        <p class="problem" role="alert">
          {t('A density is a number from 1 to 100, not "{0}".', text)}
        </p>
      )}
    </FormDialog>
  );
}
