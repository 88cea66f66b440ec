import type { ComponentChildren, VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { KEY_LOCKOUT_MS } from '../../src/protocol/rogue/panel';
import { Icon } from '../common/Button';
import { classes } from '../common/classes';
import { Advised } from './Advice';
import { keepFocusOnBoard } from './Tips';

interface Props {
  /** Its place among the choices, from 1. That is its key too, unless `keyName` is given. */
  keyNumber: number;
  keyName?: string;
  title: string;
  /** At the other end of the title's line. */
  aside?: ComponentChildren;
  tip?: string;
  class?: string;
  disabled?: boolean;
  onChoose: () => void;
  /** The pointer or the focus came, or went. */
  onConsider?: (isConsidered: boolean) => void;
  children?: ComponentChildren;
}

export function ChoiceButton(props: Props): VNode {
  const {
    keyNumber,
    keyName = String(keyNumber),
    title,
    aside,
    tip,
    disabled,
    onChoose,
    onConsider,
    children,
  } = props;
  const [shownAt] = useState(() => performance.now());
  const isAdvised = useContext(Advised)?.key === keyNumber;

  const choose = (event: MouseEvent): void => {
    // The rest of a burst of clicks was aimed at the button that stood here before.
    const isLeftOver = event.detail > 1 && performance.now() - shownAt < KEY_LOCKOUT_MS;
    if (!isLeftOver) {
      onChoose();
    }
  };

  return (
    <button
      type="button"
      class={classes('choice', props.class, isAdvised && 'advised')}
      aria-keyshortcuts={keyName}
      aria-description={tip}
      data-tip={tip}
      disabled={disabled}
      onMouseDown={keepFocusOnBoard}
      onClick={choose}
      onPointerEnter={() => onConsider?.(true)}
      onPointerLeave={() => onConsider?.(false)}
      onFocus={() => onConsider?.(true)}
      onBlur={() => onConsider?.(false)}
    >
      <span class="choice-title">
        <kbd>{keyName}</kbd> <strong>{title}</strong> {aside}
      </span>{' '}
      {children}
      {isAdvised && <Icon name="lightbulb" />}
    </button>
  );
}
