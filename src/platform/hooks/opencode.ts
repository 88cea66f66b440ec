// The plugin that opencode is given. It has no hooks, but loads any module in its plugins folder.
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import path from 'node:path';

interface Event {
  type: string;
  properties?: {
    sessionID?: string;
    status?: { type: string };
    error?: { name: string };
    info?: { id: string; parentID?: string };
  };
}

const REPORTED = /^(session\.(status|idle|error)|permission\.|question\.)/;

export function Recess({ directory }: { directory: string }): object {
  const folder = path.join(homedir(), '.recess');
  const script = path.join(folder, 'report.cjs');
  const parentOfSubagent = new Map<string | undefined, string>();
  const event = ({ event: { type, properties = {} } }: { event: Event }): void => {
    const { sessionID, status, error, info } = properties;
    if (type === 'session.created' && info?.parentID) {
      parentOfSubagent.set(info.id, parentOfSubagent.get(info.parentID) ?? info.parentID);
    }
    const parent = parentOfSubagent.get(sessionID);
    if (REPORTED.test(type) && !(parent && type.startsWith('session.'))) {
      try {
        const { report } = createRequire(script)(script) as typeof import('./report');
        const detail = status?.type ?? error?.name;
        report(folder, 'opencode', type, {
          sessionId: parent ?? sessionID,
          cwd: directory,
          status: detail,
        });
      } catch {
        // Recess is gone.
      }
    }
  };
  return { event };
}
