// One simulated computer: a clock, a disk, and any number of windows that each run the built
// extension. A test plays through commands, pickers and page messages, an afternoon in a second.
import { createClock } from '@sinonjs/fake-timers';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { compileFunction } from 'node:vm';
import { inProject } from '../../../scripts/project';
import { Random } from '../../../src/games/random';
import { SimulatedWindow } from './window';

/** RECESS_BUILD names another build, such as a release's, to run the same tests against. */
export const BUILD = process.env.RECESS_BUILD ?? inProject();
export const NOON = new Date(2026, 11, 30, 12).getTime();

const TICK_MS = 50;
const GLOBALS = ['setTimeout', 'clearTimeout', 'performance', 'Date', 'crypto'];
const realRequire = createRequire(inProject('package.json'));
const compiled = new Map<string, (...args: unknown[]) => void>();

export class Computer {
  readonly clock;
  readonly files = new Map<string, { bytes: Uint8Array; modifiedAt: number }>();
  readonly globalState = new Map<string, string>();
  readonly settings = new Map<string, unknown>();
  readonly windows: SimulatedWindow[] = [];
  /** How far the clock of a page is ahead of the extension host's, as with a remote server. */
  pageAheadMs = 0;
  /** Simulated time that writing a file takes. */
  writeMsOf: (bytes: Uint8Array) => number = () => 0;
  /** Modules that fail once when they are loaded. */
  readonly failOnce = new Set<string>();
  private readonly random: Random;
  private callsUnderWay = 0;

  constructor(seed = 1, now = NOON) {
    this.clock = createClock(now);
    this.random = Random.fromSeed(seed);
  }

  async openWindow() {
    const window = new SimulatedWindow(this);
    this.windows.push(window);
    await window.start();
    return window;
  }

  async wait(milliseconds: number) {
    await this.settle();
    for (let left = milliseconds; left > 0; left -= TICK_MS) {
      this.clock.tick(Math.min(TICK_MS, left));
      await this.settle();
    }
  }

  /** Lets time pass for as long as the job takes. */
  async until<Result>(job: Promise<Result>) {
    let isDone = false;
    const watched = job.finally(() => (isDone = true));
    watched.catch(() => undefined);
    await this.settle();
    while (!isDone) {
      await this.wait(TICK_MS);
    }
    return watched;
  }

  /** Evaluates a built file with this computer's clock and dice, and the given `vscode`. */
  load(file: string, vscode: object, isAlive: () => boolean) {
    const { clock, random } = this;
    const getRandomValues = (bytes: Uint8Array) => bytes.map(() => random.between(0, 255));
    const globals = [
      (job: () => void, ms: number) => clock.setTimeout(() => isAlive() && job(), ms),
      clock.clearTimeout,
      { now: () => clock.now },
      clock.Date,
      { getRandomValues },
    ];
    const builtIn = { vscode, 'node:worker_threads': { Worker: this.workerClass() } };
    return this.evaluate(file, builtIn, globals, new Map());
  }

  private async settle() {
    do {
      await nextTurn();
    } while (this.callsUnderWay > 0);
  }

  private evaluate(
    file: string,
    builtIn: object,
    globals: unknown[],
    loaded: Map<string, unknown>,
  ) {
    if (this.failOnce.delete(path.basename(file))) {
      throw new Error(`${path.basename(file)} cannot be read.`);
    }
    if (!loaded.has(file)) {
      const parameters = ['module', 'exports', 'require', '__dirname', ...GLOBALS];
      if (!compiled.has(file)) {
        compiled.set(
          file,
          compileFunction(readFileSync(file, 'utf8'), parameters, { filename: file }),
        );
      }
      const module = { exports: {} };
      const require = (name: string) =>
        name.startsWith('.')
          ? this.evaluate(path.join(path.dirname(file), name), builtIn, globals, loaded)
          : (builtIn[name] ?? realRequire(name));
      compiled.get(file)!(module, module.exports, require, path.dirname(file), ...globals);
      loaded.set(file, module.exports);
    }
    return loaded.get(file);
  }

  /** A worker runs on this thread, in real time, and simulated time stands still for it. */
  private workerClass() {
    const count = (change: number) => (this.callsUnderWay += change);
    const evaluate = (file: string, parentPort: object) =>
      this.evaluate(
        file,
        { 'node:worker_threads': { parentPort } },
        GLOBALS.map((name) => globalThis[name]),
        new Map(),
      );

    return class {
      private readonly listeners = new Map<string, (message: unknown) => void>();
      private answer!: (message: unknown) => void;

      constructor(file: string) {
        evaluate(file, {
          on: (_: string, answer: (message: unknown) => void) => (this.answer = answer),
          postMessage: (reply: unknown) => {
            this.listeners.get('message')?.(structuredClone(reply));
            count(-1);
          },
        });
      }

      on(event: string, listener: (message: unknown) => void) {
        this.listeners.set(event, listener);
      }

      postMessage(message: unknown) {
        count(1);
        this.answer(structuredClone(message));
      }

      terminate() {
        this.listeners.clear();
      }
    };
  }
}
