import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { Workbench } from '../e2e/support/workbench';
import { eventually } from '../support/eventually';

/** Runs one of the probe's commands, and gives what it wrote. */
export async function askProbe(workbench: Workbench, command: string) {
  const file = path.join(workbench.profile.folder, 'probe.json');
  rmSync(file, { force: true });
  await workbench.command(`Probe: ${command}`);
  return eventually(() => JSON.parse(readFileSync(file, 'utf8')));
}

/** What the extension host's thread went through during some work. */
export async function watchHost(workbench: Workbench, work: () => Promise<unknown>) {
  await workbench.command('Probe: Start');
  await work();
  const { gapMs, blockedMs } = await askProbe(workbench, 'Stop');
  return { 'blocked, ms': Math.round(blockedMs), 'with waits for a core': Math.round(gapMs) };
}

/** Evaluates text in the one visible panel, which may be the probe's own. */
export function inPanel(workbench: Workbench, script: string) {
  return workbench.page
    .frameLocator('iframe.webview:visible')
    .frameLocator('iframe#active-frame')
    .locator('body')
    .evaluate((_, text) => (0, eval)(text), script);
}
