import { Refusal } from '../games/messages';
import { answerMessages } from '../platform/parent';
import type { Call, ReadAsset, Reply } from '../protocol/calls';

type Methods = Record<PropertyKey, (...args: unknown[]) => unknown>;

/** Lets the host call the methods of an object, which is made from some assets. */
export function answerCalls(
  assets: string[],
  make: (read: ReadAsset) => object | Promise<object>,
): void {
  answerMessages({
    assets,
    start: (read) => {
      const methods = Promise.resolve(make(read)) as Promise<Methods>;
      return (message) => replyTo(message as Call, methods);
    },
  });
}

async function replyTo({ method, args }: Call, methods: Promise<Methods>): Promise<Reply> {
  try {
    return { result: await (await methods)[method]!(...args) };
  } catch (error) {
    return error instanceof Refusal
      ? { refusal: error.reason, line: error.line }
      : { crash: String(error) };
  }
}
