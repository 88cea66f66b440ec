// A browser's own tooltips ignore the keyboard, so anything with `data-tip` gets this one.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { focusBoard } from '../common/focus';
import { t } from '../common/l10n';

const HOVER_DELAY_MS = 250;
const MARGIN = 6;

interface Props {
  tip: string;
  /** For a picture: what it shows. */
  name?: string;
  class?: string;
  /** Within a button, where nothing may, or in a form, where it would stand between the fields. */
  takesNoFocus?: boolean;
  children: ComponentChildren;
}

export function Explained({ tip, name, takesNoFocus, children, ...rest }: Props): VNode {
  const text = name ? t('{0}: {1}', name, tip) : tip;
  if (takesNoFocus) {
    return (
      <span class={rest.class} data-tip={text}>
        {children}
      </span>
    );
  }
  return (
    <span
      class={rest.class}
      data-tip={text}
      tabIndex={0}
      role={name ? 'img' : 'note'}
      aria-label={name}
      aria-description={tip}
      onMouseDown={keepFocusOnBoard}
    >
      {children}
    </span>
  );
}

export function keepFocusOnBoard(event: MouseEvent): void {
  event.preventDefault();
  focusBoard();
}

export function Tips(): VNode | null {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const tip = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    let timer: number | undefined;
    const showAfter = (delay: number) => (event: Event) => {
      const target = event.target instanceof Element ? event.target : undefined;
      const found = target?.closest<HTMLElement>('[data-tip]') ?? undefined;
      clearTimeout(timer);
      timer = window.setTimeout(() => setAnchor(found), found ? delay : 0);
    };
    const hide = (): void => {
      clearTimeout(timer);
      setAnchor(undefined);
    };
    document.addEventListener('pointermove', showAfter(HOVER_DELAY_MS));
    document.addEventListener('focusin', showAfter(0));
    for (const type of ['keydown', 'pointerdown', 'scroll']) {
      document.addEventListener(type, hide, { capture: true });
    }
    document.documentElement.addEventListener('pointerleave', hide);
    window.addEventListener('blur', hide);
  }, []);

  useLayoutEffect(() => {
    if (anchor && tip.current) {
      // As a popover it is drawn over dialogs too.
      tip.current.togglePopover(anchor.isConnected);
      place(tip.current, anchor.getBoundingClientRect());
    }
  });

  return anchor ? (
    <div class="tip" role="tooltip" popover="manual" ref={tip}>
      {anchor.dataset.tip}
    </div>
  ) : null;
}

/** Under its anchor if there is room, and always within the page. */
function place(tip: HTMLElement, anchor: DOMRect): void {
  const { offsetWidth: width, offsetHeight: height } = tip;
  const centred = anchor.left + (anchor.width - width) / 2;
  const fitsBelow = anchor.bottom + height + 2 * MARGIN <= innerHeight;
  tip.style.left = `${Math.max(MARGIN, Math.min(centred, innerWidth - width - MARGIN))}px`;
  tip.style.top = `${fitsBelow ? anchor.bottom + MARGIN : Math.max(0, anchor.top - height - MARGIN)}px`;
}
