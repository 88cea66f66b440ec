// As much of the `vscode` module as the extension uses outside a pattern editor.
import path from 'node:path';
import { SimulatedPage, type SimulatedWindow } from './window';

const SEPARATOR = -1;
const UNUSED = { dispose() {} };

class FileSystemError extends Error {
  code = 'FileNotFound';
}

export function uriOf(file: string) {
  return {
    scheme: 'simulated',
    path: file,
    fsPath: file,
    with: (change: { path: string }) => uriOf(change.path),
    toString: () => file,
  };
}

export function apiFor(window: SimulatedWindow) {
  const say = async (text: string) => void window.said.push(text);
  const answer = async (items?: unknown) => {
    window.focused = undefined;
    const next = window.answers.shift();
    return typeof next === 'function' ? next(await items) : next;
  };
  const askForFile = async () => uriOf(await answer());
  return {
    Uri: {
      file: uriOf,
      joinPath: (uri, ...parts: string[]) => uriOf(path.posix.join(uri.path, ...parts)),
    },
    Disposable: { from: () => UNUSED },
    FileSystemError,
    FileType: { File: 1 },
    ViewColumn: { Active: -1, Beside: -2 },
    QuickPickItemKind: { Separator: SEPARATOR },
    StatusBarAlignment: {},
    UIKind: { Web: 2 },
    TextEditorSelectionChangeKind: {},
    ...Object.fromEntries(
      ['ThemeIcon', 'MarkdownString', 'TabInputWebview', 'TabInputCustom'].map((name) => [
        name,
        class {},
      ]),
    ),
    l10n: { t: (text: string) => text },
    env: {
      language: 'en',
      clipboard: {
        readText: async () => window.clipboard,
        writeText: async (text: string) => void (window.clipboard = text),
      },
    },
    commands: {
      registerCommand: (id: string, handler) => window.commands.set(id, handler) && UNUSED,
      executeCommand: async (id: string, argument, value) =>
        id === 'setContext'
          ? window.contextKeys.set(argument, value)
          : window.commands.get(id)?.(argument),
    },
    debug: withEvents({}),
    tasks: withEvents({ taskExecutions: [] }),
    workspace: withEvents({
      fs: fileSystemOf(window),
      textDocuments: [],
      getConfiguration: (section?: string) => ({
        get: (key: string) => window.computer.settings.get(section ? `${section}.${key}` : key),
      }),
    }),
    window: withEvents({
      state: { focused: true },
      terminals: [],
      tabGroups: withEvents({ all: [], activeTabGroup: {} }),
      createOutputChannel: () => ({ ...UNUSED, debug() {} }),
      createStatusBarItem: () => ({ ...UNUSED, show() {}, hide() {} }),
      createWebviewPanel: (viewType: string) => panelIn(window, viewType.replace('recess.', '')),
      createQuickPick: () => inputThat(window, answer),
      createInputBox: () => inputThat(window, answer),
      showSaveDialog: askForFile,
      showOpenDialog: async () => [await askForFile()],
      // The invitation is the one message with objects as its buttons.
      showInformationMessage: async (text: string, button) =>
        button?.title ? undefined : say(text),
      showWarningMessage: say,
      showErrorMessage: (text: string) => say(`Error: ${text}`),
      setStatusBarMessage: say,
    }),
  };
}

/** Any event that it lacks never fires, and any provider is never asked. */
function withEvents(namespace: object) {
  return new Proxy(namespace, {
    get: (own, name) =>
      own[name] ?? (/^(on|register)/.test(String(name)) ? () => UNUSED : undefined),
  });
}

function fileSystemOf({ computer }: SimulatedWindow) {
  const { files, clock } = computer;
  const existing = (uri) => {
    if (!files.has(uri.path)) {
      throw new FileSystemError(`${uri.path} is missing.`);
    }
    return files.get(uri.path)!;
  };
  return {
    readFile: async (uri) => existing(uri).bytes,
    stat: async (uri) => ({ mtime: existing(uri).modifiedAt, size: existing(uri).bytes.length }),
    delete: async (uri) => void (existing(uri) && files.delete(uri.path)),
    readDirectory: async (uri) =>
      [...files.keys()]
        .filter((file) => path.posix.dirname(file) === uri.path)
        .map((file) => [path.posix.basename(file), 1]),
    async writeFile(uri, bytes: Uint8Array) {
      const milliseconds = computer.writeMsOf(bytes);
      if (milliseconds > 0) {
        await new Promise((resolve) => clock.setTimeout(resolve, milliseconds));
      }
      files.set(uri.path, { bytes, modifiedAt: clock.now });
    },
  };
}

/** It stays in view, and is never the active editor. */
function panelIn(window: SimulatedWindow, game: string) {
  const page = new SimulatedPage();
  window.loadPage(game, page);
  return withEvents({
    visible: true,
    active: false,
    reveal: () => (window.focused = page),
    webview: {
      asWebviewUri: (uri) => uri,
      onDidReceiveMessage: (listener) => (page.send = listener),
      async postMessage(message) {
        page.last.set(message.type, structuredClone(message));
        if (message.type === 'reportFocus') {
          await Promise.resolve();
          page.send({
            type: 'focusReport',
            round: message.round,
            hasFocus: window.focused === page,
          });
        }
        return true;
      },
    },
  });
}

/** A list or an input box. An answer of nothing closes it. */
function inputThat(window: SimulatedWindow, answer: (items: unknown) => Promise<unknown>) {
  const listeners = { accept() {}, hide() {} };
  const input = withEvents({
    ...UNUSED,
    onDidAccept: (listener) => (listeners.accept = listener),
    onDidHide: (listener) => (listeners.hide = listener),
    hide: () => listeners.hide(),
    async show() {
      window.placeholder = input.placeholder;
      input.value = await answer(input.items?.filter(({ kind }) => kind !== SEPARATOR));
      input.selectedItems = [input.value];
      listeners[input.value === undefined ? 'hide' : 'accept']();
    },
  });
  return input;
}
