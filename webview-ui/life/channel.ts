import { checkBeginning } from '../../src/games/life/formats/beginning';
import { checkFileSize } from '../../src/games/life/limits';
import type { HostAction, SelectionAction } from '../../src/protocol/life/actions';
import { type ToHost, ToPanel } from '../../src/protocol/life/panel';
import { HostChannel, postRefusal } from '../common/channel';

export const host = new HostChannel<ToHost, ToPanel>(ToPanel);

/** Gives a handler that asks the host for an action. */
export function asking(action: HostAction | SelectionAction): () => void {
  return () => host.post({ type: 'action', action });
}

/** Asks the host to float a pattern. A long text that is no pattern never reaches the host's thread. */
export function postPaste(text: string): void {
  try {
    checkFileSize(text.length);
    checkBeginning(text);
    host.post({ type: 'paste', bytes: new TextEncoder().encode(text) });
  } catch (error) {
    postRefusal(error);
  }
}
