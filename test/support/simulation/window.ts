import assert from 'node:assert/strict';
import path from 'node:path';
import { wallTimeOf } from '../../../src/protocol/common';
import { BUILD, type Computer } from './computer';
import { apiFor, uriOf } from './vscodeApi';

const PAGE_LOAD_MS = 50;
/** As measured in a real workbench. */
const STATE_LAG_MS = 150;

/** A game's webview. It draws nothing, and keeps the last message of each type. */
export class SimulatedPage {
  readonly last = new Map();
  send!: (message: object) => void;
}

/** One VS Code window with the extension in it. */
export class SimulatedWindow {
  readonly commands = new Map<string, (argument?: unknown) => unknown>();
  readonly contextKeys = new Map<string, unknown>();
  readonly pages = new Map<string, SimulatedPage>();
  /** Notifications, and messages in the status bar. */
  readonly said: string[] = [];
  clipboard = '';
  /** Of the last list or input box. */
  placeholder = '';
  focused: SimulatedPage | undefined;
  /** What the user will do with the next pickers, input boxes and file dialogs. */
  readonly answers: unknown[] = [];
  private readonly state: Map<string, string>;
  private isAlive = true;

  constructor(readonly computer: Computer) {
    this.state = new Map(computer.globalState);
  }

  async start() {
    const { computer, state } = this;
    const context = {
      subscriptions: [],
      extensionUri: uriOf(BUILD.replaceAll(path.sep, '/')),
      globalStorageUri: uriOf('/storage'),
      extension: { packageJSON: { version: '0' } },
      workspaceState: { get() {}, update: async () => {} },
      globalState: {
        setKeysForSync() {},
        get: (key: string) => (state.has(key) ? JSON.parse(state.get(key)!) : undefined),
        update: async (key: string, value: unknown) => {
          const store = (map: Map<string, string>) =>
            value === undefined ? map.delete(key) : map.set(key, JSON.stringify(value));
          [state, computer.globalState].forEach(store);
          const others = computer.windows.filter((other) => other !== this);
          computer.clock.setTimeout(
            () => others.forEach((other) => store(other.state)),
            STATE_LAG_MS,
          );
        },
      },
    };
    const file = path.join(BUILD, 'dist/extension.js');
    computer.load(file, apiFor(this), () => this.isAlive).activate(context);
    await computer.wait(0);
  }

  /** Ends the window with no warning to the extension, and gives the one that takes its place. */
  reload() {
    this.isAlive = false;
    this.computer.windows.splice(this.computer.windows.indexOf(this), 1);
    return this.computer.openWindow();
  }

  /** Runs a command, and answers what it asks in order. */
  run(command: string, ...answers: unknown[]) {
    this.answers.push(...answers);
    return this.runWith(command, undefined);
  }

  async runWith(command: string, argument: unknown) {
    const handler = this.commands.get(`recess.${command}`) ?? assert.fail(`No command ${command}.`);
    await this.computer.until(Promise.resolve(handler(argument)));
  }

  /** As `run`, and waits for the game's page. */
  async open(command: string, ...answers: unknown[]) {
    await this.run(command, ...answers);
    await this.computer.wait(PAGE_LOAD_MS);
  }

  async send(game: string, message: object) {
    this.pages.get(game)!.send(message);
    await this.computer.wait(0);
  }

  /** The last message of a type that a game's page was sent. */
  lastTo(game: string, type: string) {
    return this.pages.get(game)?.last.get(type);
  }

  /** The rows of Load Saved Game. */
  async savedGames() {
    let rows: string[] = [];
    await this.run('loadGame', (items) => void (rows = items.map(textOf)));
    this.answers.length = 0;
    return rows;
  }

  load(text: string | RegExp) {
    return this.open(
      'loadGame',
      (items) =>
        items.find((item) => textOf(item).match(text)) ?? assert.fail(`No row has ${text}.`),
    );
  }

  loadPage(game: string, page: SimulatedPage) {
    const { clock, pageAheadMs } = this.computer;
    this.pages.set(game, page);
    this.focused = page;
    clock.setTimeout(() => {
      page.send({ type: 'ready', wallTime: wallTimeOf(new Date(clock.now)) + pageAheadMs });
    }, PAGE_LOAD_MS);
  }
}

function textOf({ label, description }) {
  return `${label} | ${description}`;
}
