import { Refusal } from '../games/messages';
import { answerMessages } from '../platform/thread';
import type { Call, Reply } from '../protocol/calls';

/** Lets the host call the methods of an object. */
export function answerCalls(target: object): void {
  const methods = target as Record<PropertyKey, (...args: unknown[]) => unknown>;
  answerMessages(async (message): Promise<Reply> => {
    const { method, args } = message as Call;
    try {
      return { result: await methods[method]!(...args) };
    } catch (error) {
      return error instanceof Refusal
        ? { refusal: error.reason, line: error.line }
        : { crash: String(error) };
    }
  });
}
