import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { defaultTarget, largestTarget, SIZES, targetsFor } from '../../../src/games/2048/setup';
import type { View } from '../../../src/protocol/2048/panel';
import { FormDialog } from '../../common/Dialog';
import { t } from '../../common/l10n';
import { SeedField } from '../../common/SeedField';
import { host } from '../channel';
import { tileLabel } from '../tileLook';

export function NewGameDialog({ view, onClose }: { view: View; onClose: () => void }): VNode {
  const [setup, setSetup] = useState(view.nextSetup);
  const [seed, setSeed] = useState('');

  const chooseSize = (size: number): void => {
    const wasChosen = setup.target !== defaultTarget(setup.size);
    const keepsTarget = wasChosen && setup.target <= largestTarget(size);
    setSetup({ size, target: keepsTarget ? setup.target : defaultTarget(size) });
  };
  const start = (): void => {
    host.post({ type: 'newGame', setup, seed });
    onClose();
  };

  return (
    <FormDialog
      title={t('New Game')}
      submitLabel={t('Start')}
      onSubmit={start}
      onClose={onClose}
      startsOnSubmit
    >
      <div class="fields">
        <label class="field">
          {t('Size')}
          <select value={setup.size} onChange={(event) => chooseSize(+event.currentTarget.value)}>
            {SIZES.map((size) => (
              <option value={size}>{`${size}×${size}`}</option>
            ))}
          </select>
        </label>
        <label class="field">
          {t('Target')}
          <select
            value={setup.target}
            onChange={(event) => setSetup({ ...setup, target: +event.currentTarget.value })}
          >
            {targetsFor(setup.size).map((target) => (
              <option value={target}>{tileLabel(target)}</option>
            ))}
          </select>
        </label>
      </div>
      <SeedField seed={seed} placeholder={t('Optional: any word or number')} onInput={setSeed} />
      {view.hasContent && (
        <p class="muted">
          {view.isSubstantial
            ? t('The game in progress is kept under Load Saved Game.')
            : t('Until your first move, Undo brings this game back.')}
        </p>
      )}
    </FormDialog>
  );
}
