import { type Disposable, workspace } from 'vscode';
import type { Jobs } from './waits';

const LONGEST_WAIT_SECONDS = 3600;

/** Calls `open` when a build or test task has run for as long as the setting says. */
export function whenTaskRunsLong(jobs: Jobs, open: () => void): Disposable {
  return jobs.listen({
    onStart(job) {
      const seconds = Number(workspace.getConfiguration('recess').get('openAfterTaskSeconds'));
      if (job.isBuildOrTest && seconds > 0) {
        const waitMs = 1000 * Math.min(seconds, LONGEST_WAIT_SECONDS);
        setTimeout(() => jobs.running.includes(job) && open(), waitMs);
      }
    },
  });
}
