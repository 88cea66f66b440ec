// What a command that prints a lot costs, with Recess and without, on both versions of Code.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { findOldestVsCode, findVsCode } from '../../scripts/vscode/find';
import { floodCommand, heapMegabytes, terminalShows, typeInTerminal } from '../e2e/support/waiting';
import { Workbench } from '../e2e/support/workbench';

const MEGABYTES = 300;

async function flood(workbench: Workbench) {
  const before = await heapMegabytes(workbench);
  await typeInTerminal(workbench, floodCommand(MEGABYTES));
  const startedAt = performance.now();
  await terminalShows(workbench, 'flooded', 900_000);
  const seconds = (performance.now() - startedAt) / 1000;
  return { seconds, addedMegabytes: (await heapMegabytes(workbench)) - before };
}

export async function benchOutput() {
  const rows: Record<string, object> = {};
  for (const [version, find] of Object.entries({ usual: findVsCode, oldest: findOldestVsCode })) {
    const workbench = new Workbench(find);
    await workbench.startWithDriver();
    try {
      const withRecess = await flood(workbench);
      const list = path.join(workbench.profile.extensions, 'extensions.json');
      const installed = JSON.parse(readFileSync(list, 'utf8'));
      writeFileSync(
        list,
        JSON.stringify(installed.filter(({ identifier }) => identifier.id !== 'recess.recess')),
      );
      workbench.hasRecess = false;
      await workbench.reload();
      const without = await flood(workbench);
      assert.equal(await workbench.statusItem.count(), 0);
      rows[version] = {
        'heap added, MB': +withRecess.addedMegabytes.toFixed(1),
        'without Recess': +without.addedMegabytes.toFixed(1),
        seconds: +withRecess.seconds.toFixed(1),
        'times as long as without': +(withRecess.seconds / without.seconds).toFixed(2),
      };
    } finally {
      await workbench.stop();
    }
  }
  console.table(rows);
}
