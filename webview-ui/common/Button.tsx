import type { ComponentChildren, VNode } from 'preact';
import { focusBoard } from './focus';

export function Icon({ name }: { name: string }): VNode {
  return <span class={`codicon codicon-${name}`} aria-hidden="true" />;
}

interface Props {
  label: string;
  icon?: string;
  /** The key that does the same, for the tooltip. */
  shortcut?: string;
  /** `icon` shows the icon alone. */
  look?: 'primary' | 'secondary' | 'quiet' | 'icon';
  disabled?: boolean;
  /** For a button that stays down. */
  isPressed?: boolean;
  onPress: () => void;
  children?: ComponentChildren;
}

/** A button that hands the focus to the board, so that the next key plays. */
export function Button(props: Props): VNode {
  const { label, icon, shortcut, look = 'quiet', disabled, isPressed, onPress, children } = props;
  return (
    <button
      type="button"
      class={`button ${look}`}
      title={shortcut ? `${label} (${shortcut})` : label}
      aria-label={children === undefined ? label : undefined}
      aria-pressed={isPressed}
      disabled={disabled}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => {
        focusBoard();
        onPress();
      }}
    >
      {icon && <Icon name={icon} />}
      {children !== undefined && <span class="visually-hidden">{label} </span>}
      {look !== 'icon' && <span class="button-label">{children ?? label}</span>}
    </button>
  );
}

/** As `onClickCapture`: the rest of a burst of clicks was aimed at what stood there before. */
export function ignoreBurst(event: MouseEvent): void {
  if (event.detail > 1) {
    event.stopPropagation();
  }
}
