// How long 2048 takes to answer a key, beside a key that only goes round by the host.
import { setTimeout as sleep } from 'node:timers/promises';
import { median } from '../../scripts/bench/common';
import type { Workbench } from '../e2e/support/workbench';
import { pressAndRest } from './pressAndRest';
import { inPanel } from './probe';

const KEYS_A_ROUND = 20;

/** At the quick pace, each key comes while the last move is still being animated. */
const PAUSES_MS = { steady: 250, quick: 100 };

interface Timing {
  heard: number;
  drawn: number;
}

/** Text, since the page could not run a function that tsx has compiled. */
const STOPWATCH = `{
  window.timings = [];
  let keyAt;
  addEventListener('keydown', () => (keyAt = performance.now()), true);
  addEventListener('message', ({ data }) => {
    const since = keyAt;
    keyAt = undefined;
    if (data.type === 'view' && since) {
      const heard = performance.now() - since;
      const note = () => timings.push({ heard, drawn: performance.now() - since });
      requestAnimationFrame(() => setTimeout(note));
    }
  });
}`;

export async function benchKeys(workbench: Workbench, runs: number) {
  const rows: object[] = [];
  for (const [pace, pauseMs] of Object.entries(PAUSES_MS)) {
    const bare: Timing[] = [];
    const game: Timing[] = [];
    for (let run = 0; run < runs; run++) {
      bare.push(...(await timeRound(workbench, 'Probe: Open Empty', pauseMs)));
      game.push(...(await timeRound(workbench, 'Recess: Play 2048', pauseMs)));
    }
    for (const end of ['heard', 'drawn'] as const) {
      const gameMs = median(game.map((timing) => timing[end]));
      const bareMs = median(bare.map((timing) => timing[end]));
      rows.push({
        pace,
        'from a key to': end === 'heard' ? 'its answer in the page' : 'the next frame',
        '2048, ms': +gameMs.toFixed(1),
        'a bare round trip, ms': +bareMs.toFixed(1),
        ratio: +(gameMs / bareMs).toFixed(2),
      });
    }
  }
  console.table(rows);
}

async function timeRound(workbench: Workbench, opener: string, pauseMs: number): Promise<Timing[]> {
  await workbench.command(opener);
  await sleep(2000);
  await inPanel(workbench, STOPWATCH);
  for (let key = 0; key < KEYS_A_ROUND; key++) {
    await workbench.press('asdw'[key % 4]);
    // Uneven, so that the keys do not keep step with the screen.
    await sleep(pauseMs + ((key * 7) % 17));
  }
  const timings = await inPanel(workbench, 'timings');
  // Start again, so that no round meets the end of a game.
  await workbench.press('n');
  await sleep(500);
  await pressAndRest(workbench, 'Enter');
  await workbench.command('View: Close All Editors');
  return timings;
}
