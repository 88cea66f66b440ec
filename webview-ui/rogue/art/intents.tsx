import type { VNode } from 'preact';
import type { IntentKind } from '../../../src/games/rogue/fight/intents';
import { type Glyph, GlyphArt } from './Glyph';
import { oval, sparkle, star } from './paths';

const INTENT_ICONS: Record<IntentKind, Glyph> = {
  strike: { solid: 'M15 1l-.6 4L8 11L5 8l6-6.4z', lines: 'M3 8l5 5M5.5 10.5L2 14' },
  heavy: { solid: 'M0 6.5L7 0l4.5 4.5l-7 7z', lines: 'M7.5 7.5l7 7' },
  windUp: {
    solid: 'M4.5 14v-2L8 8l3.5 4v2z',
    lines: 'M3 1.5h10M3 14.5h10M4.3 2v2l7.4 8v2M11.7 2v2l-7.4 8v2',
  },
  brace: { solid: 'M8 .5L14.5 3v4.5q0 5.5-6.5 8q-6.5-2.5-6.5-8V3zM8 3v10q4.3-2 4.3-5.5v-3z' },
  venom: {
    solid: `M8 0q5.5 7 5.5 10.3a5.5 5.5 0 0 1-11 0Q2.5 7 8 0z${oval(6.3, 11.3, 1.7)}${oval(9.3, 8, 1.2)}`,
  },
  hex: { solid: `M0 8q8-11 16 0q-8 11-16 0z${oval(8, 8, 3.6)}${oval(8, 8, 1.3, 2.8)}` },
  drain: { solid: 'M1 2q3-2 5.5 0q-1 6-1 13Q0 9 1 2zM15 2q-3-2-5.5 0q1 6 1 13Q16 9 15 2z' },
  bristle: { solid: 'M2 14L0 7l4 2.5L3.5 2.5l3 5L8 .5l1.5 7l3-5L12 9.5L16 7l-2 7z' },
  roar: { solid: oval(2.5, 8, 2.2), lines: 'M6.5 4.5q3 3.5 0 7M10.5 1.5q6.5 6.5 0 13' },
  mend: { solid: 'M5.7 1.5h4.6v4.2h4.2v4.6h-4.2v4.2H5.7v-4.2H1.5V5.7h4.2z' },
  burst: {
    solid: oval(6, 10.3, 5.3) + star(13, 3, { points: 6, outer: 3.2, inner: 1.4 }),
    lines: 'M8 8l3-3',
  },
  exposed: { solid: oval(8, 8, 2.4), lines: `${oval(8, 8, 5.6)}M8 1v2M8 13v2M1 8h2M13 8h2` },
  spell: { solid: sparkle(7, 9, 7) + sparkle(13, 3, 3) },
  sap: { solid: 'M7 1L1 8l6 7l-1-5l2-2l-2-3zM10 1l-1 4l2 3l-2 2l1 5l6-7z' },
  steal: { solid: 'M4.5 1h7L10 5q5 3 5 7q0 3-7 3t-7-3q0-4 5-7z' },
  dodge: { lines: 'M2 3l5 5l-5 5M9 3l5 5l-5 5' },
  harden: { solid: 'M1 2h6v5H1zM8.5 2H15v5H8.5zM1 8.5h3V14H1zM5.5 8.5h9.5V14H5.5z' },
};

export function IntentArt({ kind }: { kind: IntentKind }): VNode {
  return <GlyphArt {...INTENT_ICONS[kind]} />;
}
