import { setTimeout as sleep } from 'node:timers/promises';

/** Retries `attempt` until it stops throwing, and gives its result. */
export async function eventually<Result>(
  attempt: () => Result | Promise<Result>,
  limitMs = 15_000,
) {
  const deadline = Date.now() + limitMs;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) {
        throw error;
      }
      await sleep(50);
    }
  }
}
