import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isMoveLog } from '../../../src/games/2048/formats/moveLog';
import { readPosition, writePosition } from '../../../src/games/2048/formats/position';
import type { Board } from '../../../src/games/2048/slide';
import { FormDialog } from '../../common/Dialog';
import { causeOf } from '../../common/format';
import { t } from '../../common/l10n';
import { host } from '../hostLine';

export function PositionDialog({ board, onClose }: { board: Board; onClose: () => void }): VNode {
  const [text, setText] = useState(writePosition(board));
  const [problem, setProblem] = useState<string>();

  const analyse = (): void => {
    try {
      // Read here first, so that a slip can be put right without typing it all again.
      if (!isMoveLog(text)) {
        readPosition(text);
      }
      host.post({ type: 'text', text });
      onClose();
    } catch (error) {
      setProblem(causeOf(error));
    }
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
        {problem ??
          t('Write 0 or a dot for an empty cell. Your game is kept under Load Saved Game.')}
      </p>
    </FormDialog>
  );
}
