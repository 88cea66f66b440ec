import { type Message, Refusal } from '../../games/messages';
import type { Thread, ThreadListener } from '../../platform/thread';
import type { Call, Reply } from '../../protocol/calls';
import { type Clock, Timer } from './clock';
import { Queue } from './queue';

const IDLE_MS = 60_000;

type Methods<Worker> = { [Name in keyof Worker]: (...args: never[]) => unknown };

export type Answer<Worker extends Methods<Worker>, Name extends keyof Worker> = Awaited<
  ReturnType<Worker[Name]>
>;

export interface WorkerContext {
  clock: Clock;
  /** `name` is a folder of src/workers. */
  startThread(name: string, listener: ThreadListener): Thread;
}

export class WorkerDied extends Refusal {}

/** A worker thread that starts on its first call, takes one call at a time, and ends when idle. */
export class ManagedWorker<Worker extends Methods<Worker>> {
  /** Replace it if something must be fetched from the worker before it ends. */
  onIdle = (): void => this.release();
  private readonly calls = new Queue();
  private readonly idleTimer: Timer;
  private thread: Thread | undefined;
  private onReply: ((reply: Reply) => void) | undefined;
  /** A death between calls is kept for the next call, whose caller may have lost something by it. */
  private death: Reply | undefined;

  /** `deathNotice` is what the user is told if it dies, with `{0}` for the cause. */
  constructor(
    private readonly context: WorkerContext,
    private readonly name: string,
    private readonly deathNotice: Message,
  ) {
    this.idleTimer = new Timer(context.clock);
  }

  async call<Name extends keyof Worker>(
    method: Name,
    ...args: Parameters<Worker[Name]>
  ): Promise<Answer<Worker, Name>> {
    const reply = await this.calls.run(() => this.send({ method, args }));
    if ('crash' in reply) {
      throw new WorkerDied({ ...this.deathNotice, values: [reply.crash] });
    }
    if ('refusal' in reply) {
      throw new Refusal(reply.refusal, reply.line);
    }
    return reply.result as Answer<Worker, Name>;
  }

  /** Starts the thread ahead of need. */
  warmUp(): void {
    void this.calls.run(() => {
      this.startIfNeeded();
      this.idleTimer.start(IDLE_MS, () => this.onIdle());
    });
  }

  /** Ends the thread once the calls under way have been answered. */
  release(): void {
    void this.calls.run(() => this.stop());
  }

  /** Ends the thread now. A call under way fails. */
  stop(): void {
    this.idleTimer.cancel();
    this.thread?.stop();
    this.thread = undefined;
    this.death = undefined;
    this.onReply?.({ crash: 'stopped' });
  }

  private startIfNeeded(): Thread {
    return (this.thread ??= this.context.startThread(this.name, {
      onMessage: (reply) => this.onReply?.(reply as Reply),
      onDeath: (cause) => {
        this.death = { crash: cause.message };
        this.onReply?.(this.death);
      },
    }));
  }

  private async send(call: Call): Promise<Reply> {
    this.idleTimer.cancel();
    const thread = this.startIfNeeded();
    const reply =
      this.death ??
      (await new Promise<Reply>((resolve) => {
        this.onReply = resolve;
        thread.post(call);
      }));
    if ('crash' in reply) {
      this.stop();
    } else {
      this.idleTimer.start(IDLE_MS, () => this.onIdle());
    }
    return reply;
  }
}
