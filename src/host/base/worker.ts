import { Refusal } from '../../games/messages';
import type { Thread } from '../../platform/thread';
import type { Call, Reply } from '../../protocol/calls';
import { startThread } from './threads';

type Methods<Worker> = { [Name in keyof Worker]: (...args: never[]) => unknown };

export type Answer<Worker extends Methods<Worker>, Name extends keyof Worker> = Awaited<
  ReturnType<Worker[Name]>
>;

export class WorkerDied extends Error {}

/** One worker thread. It takes one call at a time. */
export class WorkerClient<Worker extends Methods<Worker>> {
  private readonly thread: Thread;
  private onReply: ((reply: Reply) => void) | undefined;
  private death: Reply | undefined;

  constructor(file: string) {
    this.thread = startThread(file, {
      onMessage: (reply) => this.onReply?.(reply as Reply),
      onDeath: (cause) => this.end(cause.message),
    });
  }

  async call<Name extends keyof Worker>(
    method: Name,
    ...args: Parameters<Worker[Name]>
  ): Promise<Answer<Worker, Name>> {
    const reply =
      this.death ??
      (await new Promise<Reply>((resolve) => {
        this.onReply = resolve;
        this.thread.post({ method, args } satisfies Call);
      }));
    if ('crash' in reply) {
      throw new WorkerDied(reply.crash);
    }
    if ('refusal' in reply) {
      throw new Refusal(reply.refusal, reply.line);
    }
    return reply.result as Answer<Worker, Name>;
  }

  stop(): void {
    this.thread.stop();
    this.end('stopped');
  }

  private end(cause: string): void {
    this.death ??= { crash: cause };
    this.onReply?.(this.death);
  }
}
