import type { VNode } from 'preact';
import type { IntentKind } from '../../../src/games/rogue/monsters';

const OUTLINES: Record<IntentKind, string> = {
  strike: 'M14 2h-3l-6 7l2 2l7-6zM3 8l5 5M5.5 10.5L2 14',
  heavy: 'M8 1l1.5 4L14 3l-2 4l3 2.5l-4 .5l.5 5L8 12l-3.5 3L5 10l-4-.5L4 7L2 3l4.5 2z',
  windUp: 'M4 2h8M4 14h8M5 2v3l6 6v3M11 2v3l-6 6v3',
  brace: 'M8 1.5l5.5 2v4q0 5-5.5 7q-5.5-2-5.5-7v-4z',
};

export function IntentArt({ kind }: { kind: IntentKind }): VNode {
  return (
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path
        d={OUTLINES[kind]}
        fill={kind === 'heavy' ? 'currentColor' : 'none'}
        stroke="currentColor"
        stroke-width="1.3"
        stroke-linejoin="round"
        stroke-linecap="round"
      />
    </svg>
  );
}
