// Answers the test process, a line of JSON a call, over the loopback port that a setting names.
const { rmSync } = require('node:fs');
const Module = require('node:module');
const { connect } = require('node:net');
const { createInterface } = require('node:readline');
const { setFlagsFromString } = require('node:v8');
const { runInNewContext } = require('node:vm');
const { commands, ConfigurationTarget, debug, window, workspace } = require('vscode');

/** Recess's entry and its context, if it was activated after this was loaded. */
let recess;

const load = Module._load;
Module._load = function (...args) {
  const entry = load.apply(this, args);
  if (!/recess\.recess-.*extension\.js$/.test(args[0])) {
    return entry;
  }
  const activate = (context) => {
    recess = { entry, context };
    return entry.activate(context);
  };
  return { ...entry, activate };
};

function closeTerminals() {
  return new Promise((resolve) => {
    const check = () => window.terminals.length === 0 && resolve(listener.dispose());
    const listener = window.onDidCloseTerminal(check);
    window.terminals.forEach((terminal) => terminal.dispose());
    check();
  });
}

const METHODS = {
  run: async (id, ...args) => void (await commands.executeCommand(id, ...args)),

  async open(file, viewType) {
    const uri = workspace.workspaceFolders[0].uri;
    const target = uri.with({ path: `${uri.path}/${file}` });
    const how = viewType ? ['vscode.openWith', target, viewType] : ['vscode.open', target];
    await commands.executeCommand(...how, { preview: false });
  },

  set: async (name, value) =>
    workspace.getConfiguration().update(name, value ?? undefined, ConfigurationTarget.Global),

  /** Runs a function's source here, with the `vscode` module, as another extension would act. */
  evaluate: async (source, ...args) => (0, eval)(`(${source})`)(require('vscode'), ...args),

  /** Closes all that a test may have opened. */
  async tidy() {
    await commands.executeCommand('workbench.action.closeQuickOpen');
    await (debug.activeDebugSession && debug.stopDebugging());
    await closeTerminals();
    for (const { uri } of workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
      await window.showTextDocument(uri);
      await commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
    }
    for (const id of [
      'workbench.action.closePanel',
      'workbench.action.closeAllGroups',
      'notifications.clearAll',
      'workbench.view.explorer',
    ]) {
      await commands.executeCommand(id);
    }
  },

  heapMegabytes() {
    setFlagsFromString('--expose-gc');
    const collect = runInNewContext('gc');
    // Dead buffers are freed in the background, and are sure to be gone only after a second collection.
    collect();
    collect();
    const { heapUsed, external } = process.memoryUsage();
    return (heapUsed + external) / 2 ** 20;
  },

  canRenew: () => recess !== undefined,

  /** Ends Recess, forgets all that it stored, and activates it again: far quicker than a new window. */
  async renew({ forgetsInvitation = false } = {}) {
    const { entry, context } = recess;
    await entry.deactivate();
    context.subscriptions.splice(0).forEach((disposable) => disposable.dispose());
    for (const state of [context.globalState, context.workspaceState]) {
      for (const key of state.keys().filter((name) => forgetsInvitation || name !== 'invited')) {
        await state.update(key, undefined);
      }
    }
    rmSync(context.globalStorageUri.fsPath, { recursive: true, force: true });
    await commands.executeCommand('setContext', 'recess.panelHasGame', false);
    await commands.executeCommand('setContext', 'recess.sidebarHasGame', false);
    await commands.executeCommand('setContext', 'recess.dockedFocus', '');
    entry.activate(context);
  },
};

exports.activate = () => {
  const socket = connect(
    workspace.getConfiguration('driver').get('port'),
    '127.0.0.1',
  ).setNoDelay();
  createInterface({ input: socket }).on('line', async (line) => {
    const { id, method, args } = JSON.parse(line);
    const reply = await Promise.resolve(METHODS[method](...args)).then(
      (result) => ({ id, result }),
      (error) => ({ id, error: String(error) }),
    );
    socket.write(`${JSON.stringify(reply)}\n`);
  });
};
