// A timer that should fire each millisecond. When it is late, the thread was busy, or had no core.
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const path = require('node:path');
const { commands, ViewColumn, window, workspace } = require('vscode');

const SCHEDULER_FILE = '/proc/thread-self/schedstat';
const HAS_SCHEDULER_FILE = existsSync(SCHEDULER_FILE);

/** How long this thread has waited for a core. Only Linux says. */
function waitedMs() {
  return HAS_SCHEDULER_FILE ? readFileSync(SCHEDULER_FILE, 'utf8').split(' ')[1] / 1e6 : 0;
}

const EMPTY_PAGE = `<!doctype html><div data-board tabindex="0">0</div><script>
  const board = document.querySelector('div');
  addEventListener('message', () => board.textContent++);
</script>`;

/** The least that a game could do: an empty webview, and a key that goes round by the host. */
function addEmptyPanel() {
  let panel;
  commands.registerCommand('probe.openEmpty', () => {
    panel = window.createWebviewPanel('probe', 'Empty', ViewColumn.Active, { enableScripts: true });
    panel.webview.html = EMPTY_PAGE;
  });
  commands.registerCommand('probe.key', () => void panel.webview.postMessage({ type: 'view' }));
}

/** VS Code's own marks around the loading of Recess's code, which are whole milliseconds. */
function writeLoadingTime() {
  const marks = globalThis.MonacoPerformanceMarks.getMarks();
  const at = (name) =>
    marks.find((mark) => mark.name === `code/extHost/${name}/recess.recess`).startTime;
  writeResult({ loadingMs: at('didLoadExtensionCode') - at('willLoadExtensionCode') });
}

function writeResult(result) {
  const folder = workspace.workspaceFolders[0].uri.fsPath;
  writeFileSync(path.join(folder, '..', 'probe.json'), JSON.stringify(result));
}

exports.activate = () => {
  commands.registerCommand('probe.loadingTime', writeLoadingTime);
  addEmptyPanel();
  const workers = [];
  process.on('worker', (worker) => workers.push(worker));
  commands.registerCommand('probe.endWorkers', () =>
    workers.splice(0).map((each) => each.terminate()),
  );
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
    writeResult(longest);
  });
};
