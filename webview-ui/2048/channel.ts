import { type Action, type ToHost, ToPanel } from '../../src/protocol/2048/panel';
import { HostChannel } from '../common/channel';

export const host = new HostChannel<ToHost, ToPanel>(ToPanel);

/** Gives a handler that asks the host for an action. */
export function asking(action: Action): () => void {
  return () => host.post({ type: 'action', action });
}
