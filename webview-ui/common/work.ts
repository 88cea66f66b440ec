import { signal } from '@preact/signals';
import type { WorkView } from '../../src/protocol/common';
import { commonChannel } from './channel';

/** Heard from the start, since the host tells it before the game has anything to draw. */
export const latestWork = signal<WorkView>({ running: [], notices: [] });
commonChannel.listen((message) => message.type === 'work' && (latestWork.value = message.work));

export function hasBanner(): boolean {
  return latestWork.value.notices.length > 0;
}
