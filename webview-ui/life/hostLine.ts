import type { HostAction, SelectionAction } from '../../src/protocol/life/actions';
import { type ToHost, ToPanel } from '../../src/protocol/life/panel';
import { HostLine } from '../common/hostLine';

export const host = new HostLine<ToHost, ToPanel>(ToPanel);

/** Gives a handler that asks the host for an action. */
export function asking(action: HostAction | SelectionAction): () => void {
  return () => host.post({ type: 'action', action });
}
