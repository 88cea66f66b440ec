import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from './Button';
import { focusBoard } from './focus';
import { t } from './l10n';
import { Banner } from './Banner';

interface Props {
  title: string;
  class?: string;
  /** What stands beside the title. */
  beside?: ComponentChildren;
  onClose: () => void;
  children: ComponentChildren;
}

/** Covers the game until Escape, its close button or a click beside it. */
export function Dialog({ title, class: kind, beside, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => {
      element?.close();
      focusBoard();
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      class={kind}
      aria-label={title}
      // The event comes late. By then another dialog may have taken this one's place.
      onClose={() => dialog.current && onClose()}
      onPointerDown={(event) => event.target === dialog.current && onClose()}
    >
      <div class="dialog-body">
        <header>
          <h2>{title}</h2>
          {beside}
          <button type="button" class="button icon" aria-label={t('Close')} onClick={onClose}>
            <Icon name="close" />
          </button>
        </header>
        <Banner />
        {children}
      </div>
    </dialog>
  );
}

interface FormProps extends Props {
  submitLabel: string;
  onSubmit: () => void;
  /** Puts the focus on the submit button, for a form whose defaults are usually right. */
  startsOnSubmit?: boolean;
}

export function FormDialog(props: FormProps): VNode {
  const { title, onClose, submitLabel, onSubmit, startsOnSubmit, children } = props;
  return (
    <Dialog title={title} class={props.class} onClose={onClose}>
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        {children}
        <div class="actions">
          <button type="submit" class="button primary" autofocus={startsOnSubmit}>
            {submitLabel}
          </button>
          <button type="button" class="button secondary" onClick={onClose}>
            {t('Cancel')}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
