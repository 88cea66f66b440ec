import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { Workbench } from '../e2e/support/workbench';
import { eventually } from '../support/eventually';

/** What the extension host's thread went through during some work. */
export async function watchHost(workbench: Workbench, work: () => Promise<unknown>) {
  const file = path.join(workbench.profile.folder, 'probe.json');
  rmSync(file, { force: true });
  await workbench.command('Probe: Start');
  await work();
  await workbench.command('Probe: Stop');
  const { gapMs, blockedMs } = await eventually(() => JSON.parse(readFileSync(file, 'utf8')));
  return { 'blocked, ms': Math.round(blockedMs), 'with waits for a core': Math.round(gapMs) };
}
