import { workspace } from 'vscode';
import type { Clock } from '../base/clock';
import type { Waits } from './waits';

const LONGEST_WAIT_SECONDS = 3600;

/** Calls `open` when a build or test task has run for as long as the setting says. */
export function whenTaskRunsLong(clock: Clock, waits: Waits, open: () => void): void {
  waits.events.on('started', (wait) => {
    const seconds = Number(workspace.getConfiguration('recess').get('openAfterTaskSeconds'));
    if (wait.isBuildOrTest && seconds > 0) {
      const waitMs = 1000 * Math.min(seconds, LONGEST_WAIT_SECONDS);
      clock.after(waitMs, () => waits.running.includes(wait) && open());
    }
  });
}
