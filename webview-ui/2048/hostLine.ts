import type { Action } from '../../src/protocol/2048/actions';
import { type ToHost, ToPanel } from '../../src/protocol/2048/panel';
import { HostLine } from '../common/hostLine';

export const host = new HostLine<ToHost, ToPanel>(ToPanel);

/** Gives a handler that asks the host for an action. */
export function asking(action: Action): () => void {
  return () => host.post({ type: 'action', action });
}
