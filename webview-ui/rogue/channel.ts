import type { AnyChoice } from '../../src/games/rogue/ruleSets';
import { type Request, type ToHost, ToPanel } from '../../src/protocol/rogue/panel';
import { HostChannel } from '../common/channel';

export const host = new HostChannel<ToHost, ToPanel>(ToPanel);

/** Gives a handler that asks the host for something other than a choice. */
export function asking(request: Request): () => void {
  return () => host.post({ type: 'request', request });
}

export function choosing(choice: AnyChoice): () => void {
  return () => host.post({ type: 'choose', choice });
}
