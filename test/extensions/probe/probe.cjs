// A timer that should fire each millisecond. When it is late, the thread was busy, or had no core.
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const Module = require('node:module');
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

/** Times the loading of Recess's entry and the call of its `activate`, so it must be active first. */
function watchActivation() {
  const activation = { ownMs: 0, withWaitsMs: 0 };
  const timed = (job) => {
    const [waited, start] = [waitedMs(), performance.now()];
    const result = job();
    const tookMs = performance.now() - start;
    activation.withWaitsMs += tookMs;
    activation.ownMs += tookMs - (waitedMs() - waited);
    return result;
  };
  const load = Module._load;
  Module._load = function (...args) {
    if (!/recess\.recess-.*extension\.js$/.test(args[0])) {
      return load.apply(this, args);
    }
    const recess = timed(() => load.apply(this, args));
    return { ...recess, activate: (context) => timed(() => recess.activate(context)) };
  };
  commands.registerCommand('probe.activationTime', () => writeResult(activation));
}

function writeResult(result) {
  const folder = workspace.workspaceFolders[0].uri.fsPath;
  writeFileSync(path.join(folder, '..', 'probe.json'), JSON.stringify(result));
}

exports.activate = () => {
  watchActivation();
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
