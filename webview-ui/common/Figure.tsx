import type { ComponentChildren, VNode } from 'preact';

interface Props {
  label: string;
  /** A tooltip, for a value that is shown shortened. */
  exact?: string;
  children: ComponentChildren;
}

/** One labelled value within a `dl`. */
export function Figure({ label, exact, children }: Props): VNode {
  return (
    <div class="figure" title={exact}>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
