import { LifeError } from '../../games/life/errors';
import { startThread, type Thread } from '../../platform/thread';
import type { LifeWorker, Method, Reply, Request } from '../../protocol/life/worker';

export type Answer<Name extends Method> = Awaited<ReturnType<LifeWorker[Name]>>;

export class WorkerDied extends Error {}

/** One worker thread. It takes one call at a time. */
export class WorkerClient {
  private readonly thread: Thread;
  private onReply: ((reply: Reply) => void) | undefined;
  private death: Reply | undefined;

  constructor(file: string) {
    this.thread = startThread(file, {
      onMessage: (reply) => this.onReply?.(reply as Reply),
      onDeath: (cause) => this.end(cause.message),
    });
  }

  async call<Name extends Method>(
    method: Name,
    ...args: Parameters<LifeWorker[Name]>
  ): Promise<Answer<Name>> {
    const reply =
      this.death ??
      (await new Promise<Reply>((resolve) => {
        this.onReply = resolve;
        this.thread.post({ method, args } satisfies Request);
      }));
    if ('crash' in reply) {
      throw new WorkerDied(reply.crash);
    }
    if ('refusal' in reply) {
      throw new LifeError(reply.refusal, reply.line);
    }
    return reply.result as Answer<Name>;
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
