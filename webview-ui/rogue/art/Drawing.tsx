import type { ComponentChildren, VNode } from 'preact';

/** Every figure is flat colour inside this outline, so it reads on light and dark alike. */
export const INK = '#1d1a26';
export const BONE = '#f1ead6';
export const STEEL = '#c3ccd8';
export const WOOD = '#8a5a34';
export const GOLD = '#f2c14e';

export function Drawing({ children }: { children: ComponentChildren }): VNode {
  return (
    <svg
      viewBox="0 0 96 96"
      aria-hidden="true"
      fill="none"
      stroke={INK}
      stroke-width="2"
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      {children}
    </svg>
  );
}

/** Draws the left half of something, and its mirror image. */
export function BothSides({ children }: { children: VNode }): VNode {
  return (
    <>
      <g>{children}</g>
      <g transform="matrix(-1 0 0 1 96 0)">{children}</g>
    </>
  );
}

export function Shadow({ radius = 26 }: { radius?: number }): VNode {
  return <ellipse cx="48" cy="90" rx={radius} ry="4" fill="#000" opacity="0.22" stroke="none" />;
}
