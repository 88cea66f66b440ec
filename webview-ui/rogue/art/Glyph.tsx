import type { VNode } from 'preact';

/** A sign of 16×16 in the colour of the text. Mostly solid, because thin lines blur together at 13 px. */
export interface Glyph {
  solid?: string;
  lines?: string;
}

export function GlyphArt({ solid, lines }: Glyph): VNode {
  return (
    <svg viewBox="0 0 16 16" aria-hidden="true">
      {solid && <path d={solid} fill="currentColor" fill-rule="evenodd" />}
      {lines && (
        <path
          d={lines}
          fill="none"
          stroke="currentColor"
          stroke-width="1.8"
          stroke-linejoin="round"
          stroke-linecap="round"
        />
      )}
    </svg>
  );
}
