import type { VNode } from 'preact';
import type { RoomKind } from '../../../src/games/rogue/descent/map';
import { type Glyph, GlyphArt } from './Glyph';
import { oval } from './paths';

const SKULL = `M8 1q6.5 0 6.5 6q0 3-2.5 4v4H4v-4Q1.5 10 1.5 7Q1.5 1 8 1z${oval(5.3, 7.5, 1.7)}${oval(10.7, 7.5, 1.7)}`;

const ROOM_ICONS: Record<RoomKind, Glyph> = {
  weaponFight: { solid: 'M15 1l-.6 4L8 11L5 8l6-6.4z', lines: 'M3 8l5 5M5.5 10.5L2 14' },
  trainingFight: { solid: 'M8 1l7 7h-4v7H5V8H1z' },
  goldFight: { solid: `${oval(8, 8, 7)}M8 4.5L11.5 8L8 11.5L4.5 8z` },
  relicFight: { solid: 'M4 2h8l4 4.5L8 15L0 6.5z' },
  elite: { solid: SKULL },
  boss: { solid: 'M1 3l4 4l3-6l3 6l4-4l-1.5 11h-11z' },
  event: { solid: oval(8, 14, 1.5), lines: 'M4.5 5q0-3.5 3.5-3.5t3.5 3q0 2-2 3T8 10' },
  shop: { solid: 'M3 1h10l3 6H0zM2 8.5h12V15h-3v-4.5H7V15H2z' },
  rest: { solid: 'M8 12Q3 12 3 8q0-2 1.5-4l1 2Q6 2 9 0q0 3 2 5l1-1q3 8-4 8z', lines: 'M2 14.5h12' },
};

export function RoomIcon({ kind }: { kind: RoomKind }): VNode {
  return (
    <span class="room-icon" data-room={kind}>
      <GlyphArt {...ROOM_ICONS[kind]} />
    </span>
  );
}
