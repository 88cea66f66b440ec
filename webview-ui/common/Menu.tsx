import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Icon } from './Button';
import { focusBoard, stepFocus } from './focus';
import { t } from './l10n';

export interface MenuItem {
  label: string;
  shortcut?: string;
  /** For an item that is on or off. */
  isChecked?: boolean;
  onPick: () => void;
}

const STEP_BY_KEY: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** The one menu of a panel. A line is drawn between groups. */
export function Menu({ groups }: { groups: MenuItem[][] }): VNode {
  const [isOpen, setOpen] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  const buttons = (): HTMLElement[] => [...(list.current?.querySelectorAll('button') ?? [])];

  useLayoutEffect(() => buttons()[0]?.focus(), [isOpen]);

  const moveFocus = (event: KeyboardEvent): void => {
    const step = STEP_BY_KEY[event.key];
    if (step) {
      stepFocus(buttons(), step);
      event.preventDefault();
    }
  };
  const closeOnLeaving = ({ relatedTarget }: FocusEvent): void => {
    if (!(relatedTarget instanceof Node && list.current?.contains(relatedTarget))) {
      setOpen(false);
    }
  };

  return (
    <div class="menu-anchor">
      <button
        type="button"
        class="button icon"
        title={t('More')}
        aria-label={t('More')}
        aria-haspopup="menu"
        aria-expanded={isOpen}
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => (isOpen ? focusBoard() : setOpen(true))}
      >
        <Icon name="ellipsis" />
      </button>
      {isOpen && (
        <div class="menu" role="menu" ref={list} onKeyDown={moveFocus} onFocusOut={closeOnLeaving}>
          {groups
            .filter((group) => group.length > 0)
            .map((group) => (
              <div role="group">{group.map(MenuEntry)}</div>
            ))}
        </div>
      )}
    </div>
  );
}

function MenuEntry({ label, shortcut, isChecked, onPick }: MenuItem): VNode {
  return (
    <button
      type="button"
      role={isChecked === undefined ? 'menuitem' : 'menuitemcheckbox'}
      aria-checked={isChecked}
      onPointerMove={(event) => event.currentTarget.focus()}
      onClick={() => {
        focusBoard();
        onPick();
      }}
    >
      <span>
        {label}
        {isChecked && <Icon name="check" />}
      </span>
      <span class="shortcut" aria-hidden="true">
        {shortcut}
      </span>
    </button>
  );
}
