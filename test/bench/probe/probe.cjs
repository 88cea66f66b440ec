// A timer that should fire each millisecond. When it is late, the thread was busy, or had no core.
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const path = require('node:path');
const { commands, workspace } = require('vscode');

const SCHEDULER_FILE = '/proc/thread-self/schedstat';
const HAS_SCHEDULER_FILE = existsSync(SCHEDULER_FILE);

/** How long this thread has waited for a core. Only Linux says. */
function waitedMs() {
  return HAS_SCHEDULER_FILE ? readFileSync(SCHEDULER_FILE, 'utf8').split(' ')[1] / 1e6 : 0;
}

exports.activate = () => {
  let timer;
  let longest;
  commands.registerCommand('probe.start', () => {
    let last = { at: performance.now(), waited: waitedMs() };
    longest = { gapMs: 0, blockedMs: 0 };
    timer = setInterval(() => {
      const now = { at: performance.now(), waited: waitedMs() };
      const gapMs = now.at - last.at;
      longest.gapMs = Math.max(longest.gapMs, gapMs);
      longest.blockedMs = Math.max(longest.blockedMs, gapMs - (now.waited - last.waited));
      last = now;
    }, 1);
  });
  commands.registerCommand('probe.stop', () => {
    clearInterval(timer);
    const folder = workspace.workspaceFolders[0].uri.fsPath;
    writeFileSync(path.join(folder, '..', 'probe.json'), JSON.stringify(longest));
  });
};
