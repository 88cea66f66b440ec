import { LifeError } from '../../games/life/errors';
import { loadMachine } from '../../platform/life/machine';
import { answerMessages } from '../../platform/thread';
import type { Method, Reply, Request } from '../../protocol/life/worker';
import { Session } from './session';

const session = new Session(loadMachine(`${__dirname}/..`));

answerMessages(async (message): Promise<Reply> => {
  const { method, args } = message as Request;
  try {
    const methods = session as Record<Method, (...args: never[]) => unknown>;
    return { result: await methods[method](...(args as never[])) };
  } catch (error) {
    return error instanceof LifeError
      ? { refusal: error.reason, line: error.line }
      : { crash: String(error) };
  }
});
