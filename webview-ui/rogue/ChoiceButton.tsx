import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { KEY_LOCKOUT_MS } from '../../src/protocol/rogue';
import { focusBoard } from '../common/focus';

interface Props {
  keyNumber: number;
  title: string;
  disabled?: boolean;
  onChoose: () => void;
  children?: ComponentChildren;
}

export function ChoiceButton(props: Props): VNode {
  const { keyNumber, title, disabled, onChoose, children } = props;
  const [shownAt] = useState(() => performance.now());

  const choose = (event: MouseEvent): void => {
    // The rest of a burst of clicks was aimed at the button that stood here before.
    const isLeftOver = event.detail > 1 && performance.now() - shownAt < KEY_LOCKOUT_MS;
    if (!isLeftOver) {
      onChoose();
    }
  };
  const keepFocusOnBoard = (event: MouseEvent): void => {
    event.preventDefault();
    focusBoard();
  };

  return (
    <button
      type="button"
      class="choice"
      aria-keyshortcuts={String(keyNumber)}
      disabled={disabled}
      onMouseDown={keepFocusOnBoard}
      onClick={choose}
    >
      <span class="choice-title">
        <kbd>{keyNumber}</kbd> <strong>{title}</strong>
      </span>
      {children}
    </button>
  );
}
