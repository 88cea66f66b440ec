import type { FrameLocator } from 'playwright-core';
import type { Workbench } from './workbench';

/** Goes round and round the four moves, which soon loses any game. */
export async function playUntilOver(workbench: Workbench, panel: FrameLocator) {
  while ((await panel.getByText('Game over').count()) === 0) {
    await workbench.page.keyboard.type('asdw'.repeat(10));
  }
}
