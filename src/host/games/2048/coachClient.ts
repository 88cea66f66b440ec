import type { CoachWorker } from '../../../protocol/2048/worker';
import { Queue } from '../../base/queue';
import { type Answer, WorkerClient } from '../../base/worker';

const IDLE_MS = 60_000;

/** The coach's worker: started on first use, and ended when it has been idle for a while. */
export class CoachClient {
  private readonly calls = new Queue();
  private worker: WorkerClient<CoachWorker> | undefined;
  private idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly workerFile: string) {}

  ask<Name extends keyof CoachWorker>(
    method: Name,
    ...args: Parameters<CoachWorker[Name]>
  ): Promise<Answer<CoachWorker, Name>> {
    return this.calls.run(async (): Promise<Answer<CoachWorker, Name>> => {
      clearTimeout(this.idleTimer);
      this.worker ??= new WorkerClient(this.workerFile);
      try {
        const answer = await this.worker.call(method, ...args);
        this.idleTimer = setTimeout(() => this.release(), IDLE_MS);
        return answer;
      } catch (error) {
        this.release();
        throw error;
      }
    });
  }

  /** Once the calls under way have been answered. */
  release(): void {
    void this.calls.run(() => {
      clearTimeout(this.idleTimer);
      this.worker?.stop();
      this.worker = undefined;
    });
  }
}
