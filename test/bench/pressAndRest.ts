import { setTimeout as sleep } from 'node:timers/promises';
import type { Workbench } from '../e2e/support/workbench';

const KEY_GUARD_MS = 800;

/** Use it before the palette: a script reaches Enter sooner than F1 can end the key guard. */
export async function pressAndRest(workbench: Workbench, ...keys: string[]) {
  await workbench.press(...keys);
  await sleep(KEY_GUARD_MS);
}
