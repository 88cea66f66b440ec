import type { VNode } from 'preact';
import { LONGEST_SEED } from '../../src/protocol/common';
import { t } from './l10n';

interface Props {
  seed: string;
  placeholder: string;
  onInput: (seed: string) => void;
}

export function SeedField({ seed, placeholder, onInput }: Props): VNode {
  return (
    <label class="field">
      {t('Seed')}
      <input
        placeholder={placeholder}
        maxLength={LONGEST_SEED}
        spellcheck={false}
        value={seed}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
