import * as v from 'valibot';
import { type CommonToHost, CommonToPanel, wallTimeOf } from '../../src/protocol/common';
import { causeOf } from './format';

declare function acquireVsCodeApi(): { postMessage(message: unknown): void };

const api = acquireVsCodeApi();

/** One direction-typed line to the extension host. Messages that fit no schema are not heard. */
export class HostChannel<ToHost, ToPanel> {
  constructor(private readonly schema: v.GenericSchema<unknown, ToPanel>) {}

  post(message: ToHost): void {
    api.postMessage(message);
  }

  /** Gives the function that stops listening. */
  listen(listener: (message: ToPanel) => void): () => void {
    const onMessage = (event: MessageEvent): void => {
      const parsed = v.safeParse(this.schema, event.data);
      if (parsed.success) {
        listener(parsed.output);
      }
    };
    window.addEventListener('message', onMessage);
    return () => window.removeEventListener('message', onMessage);
  }
}

export const commonChannel = new HostChannel<CommonToHost, CommonToPanel>(CommonToPanel);

/** Asks the host for all that the page shows. */
export function postReady(): void {
  commonChannel.post({ type: 'ready', wallTime: wallTimeOf(new Date()) });
}

/** Has the host show why the page will not pass some input on. */
export function postRefusal(error: unknown): void {
  commonChannel.post({ type: 'refused', reason: causeOf(error) });
}

/** `command` is its name in the game's table, or in the shared one. */
export function hostCommand(command: string): () => void {
  return () => commonChannel.post({ type: 'command', command });
}
