import { type ChildProcess, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { type BrowserContext, chromium, type Page } from 'playwright-core';
import { findProgram, ROOT, run } from '../project';
import { CHROMIUM_FLAGS, findChromium } from './chromium';
import type { Profile } from './profile';
import { type RunningVsCode, type VsCode, WINDOW_SIZE } from './vscode';

const ENTRY = 'share/code-server/out/node/entry.js';
/** Fixed, because the browser keeps `globalState` by origin. */
const USER_PORT = Number(process.env.RECESS_PORT ?? 20480);
const HOST_TESTS_TIMEOUT_MS = 180_000;

export function isCodeServerPrefix(prefix: string): boolean {
  return existsSync(path.join(prefix, ENTRY));
}

interface Server {
  origin: string;
  process: ChildProcess;
  stop(): Promise<void>;
}

/** The VS Code workbench in a browser, served on loopback from a conda-forge prefix. */
export class CodeServer implements VsCode {
  readonly description: string;
  readonly isCodeServer = true;

  constructor(private readonly prefix: string) {
    this.description = `code-server in ${prefix}`;
  }

  install(packages: string[], profile: Profile): void {
    const flags = packages.flatMap((vsix) => ['--install-extension', vsix]);
    const { program, args, env } = this.command(profile, [...flags, '--force']);
    run(program, args, { env, stdio: ['ignore', 'ignore', 'inherit'] });
  }

  launch(profile: Profile): Promise<RunningVsCode> {
    return this.openInChromium(profile, (page, origin) => page.goto(folderUrl(origin, profile)));
  }

  async runInHost(suite: string, profile: Profile): Promise<void> {
    const session = await this.openInChromium(profile, async (page, origin) => {
      const remote = (file: string): string => `vscode-remote://${new URL(origin).host}${file}`;
      const payload = JSON.stringify([
        ['extensionDevelopmentPath', remote(ROOT)],
        ['extensionTestsPath', remote(suite)],
      ]);
      await page.exposeFunction('codeAutomationLog', (type: string, parts: unknown[]) => {
        // The workbench's own chatter comes this way too. Mocha's lines are the indented ones.
        if (type === 'error' || /^\s/.test(String(parts[0]))) {
          console.log(...parts);
        }
      });
      await page.addInitScript('window.codeAutomationExit = () => (window.testsEnded = true)');
      await page.goto(`${folderUrl(origin, profile)}&payload=${encodeURIComponent(payload)}`);
    });
    try {
      await session.page.waitForFunction(() => 'testsEnded' in globalThis, undefined, {
        timeout: HOST_TESTS_TIMEOUT_MS,
        polling: 200,
      });
    } finally {
      await session.close();
    }
  }

  async openForUser(profile: Profile): Promise<void> {
    const passwordFile = path.join(profile.folder, 'password');
    if (!existsSync(passwordFile)) {
      writeFileSync(passwordFile, randomBytes(12).toString('hex'), { mode: 0o600 });
    }
    const password = readFileSync(passwordFile, 'utf8');
    const server = await this.serve(profile, USER_PORT, password);
    const url = folderUrl(server.origin, profile);
    console.log(`\nVS Code with Recess: ${url}\nPassword: ${password}\nCtrl+C stops it.`);

    const opener = findProgram(process.platform === 'darwin' ? 'open' : 'xdg-open');
    if (opener) {
      spawn(opener, [url], { stdio: 'ignore', detached: true }).unref();
    }
    await once(server.process, 'exit');
  }

  private async openInChromium(
    profile: Profile,
    load: (page: Page, origin: string) => Promise<unknown>,
  ): Promise<RunningVsCode> {
    const executablePath = findChromium();
    const server = await this.serve(profile, profile.port ?? 0);
    profile.port = Number(new URL(server.origin).port);
    let browser: BrowserContext | undefined;
    const close = async (): Promise<void> => {
      await browser?.close();
      await server.stop();
    };
    try {
      const context = await chromium.launchPersistentContext(path.join(profile.folder, 'browser'), {
        executablePath,
        args: CHROMIUM_FLAGS,
        viewport: WINDOW_SIZE,
        permissions: ['clipboard-read', 'clipboard-write'],
      });
      browser = context;
      const openWindow = async (): Promise<Page> => {
        const page = await context.newPage();
        await load(page, server.origin);
        return page;
      };
      return { page: await openWindow(), openWindow, close };
    } catch (error) {
      await close();
      throw error;
    }
  }

  private async serve(profile: Profile, port: number, password?: string): Promise<Server> {
    const { program, args, env } = this.command(profile, [
      `--bind-addr=127.0.0.1:${port}`,
      `--auth=${password ? 'password' : 'none'}`,
      '--disable-telemetry',
      '--disable-update-check',
      ...profile.trustArguments,
      '--ignore-last-opened',
    ]);
    // In a group of its own, so that its extension hosts and terminals end with it.
    const child = spawn(program, args, { env: { ...env, PASSWORD: password }, detached: true });
    const exited = once(child, 'exit');
    const kill = (): void => {
      if (child.pid && child.exitCode === null && child.signalCode === null) {
        process.kill(-child.pid, 'SIGKILL');
      }
    };
    const exit = (): void => process.exit(1);
    process.once('exit', kill).once('SIGINT', exit).once('SIGTERM', exit);
    const stop = async (): Promise<void> => {
      kill();
      process.off('exit', kill).off('SIGINT', exit).off('SIGTERM', exit);
      await exited;
    };
    return { origin: await listeningOrigin(child), process: child, stop };
  }

  private command(
    profile: Profile,
    args: string[],
  ): { program: string; args: string[]; env: NodeJS.ProcessEnv } {
    const env = {
      ...process.env,
      ...profile.environment,
      XDG_CONFIG_HOME: path.join(profile.folder, 'config'),
      XDG_DATA_HOME: path.join(profile.folder, 'share'),
      EXTENSIONS_GALLERY: '{}',
      // Each of these would redirect it: to another port, or into the VS Code that we run within.
      PORT: undefined,
      VSCODE_IPC_HOOK_CLI: undefined,
      NODE_OPTIONS: undefined,
    };
    // The wrapper in bin/ would take whichever Node is on the PATH.
    const program = path.join(this.prefix, 'bin', 'node');
    return { program, args: [path.join(this.prefix, ENTRY), ...profile.arguments, ...args], env };
  }
}

function folderUrl(origin: string, profile: Profile): string {
  return `${origin}/?folder=${encodeURIComponent(profile.virtualFolder ?? profile.workspace)}`;
}

function listeningOrigin(server: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let output = '';
    const onOutput = (chunk: Buffer): void => {
      output = (output + chunk.toString()).slice(-4000);
      const origin = /listening on (http:\/\/127\.0\.0\.1:\d+)/.exec(output)?.[1];
      if (origin) {
        resolve(origin);
      }
    };
    server.stdout?.on('data', onOutput);
    server.stderr?.on('data', onOutput);
    server.once('exit', () => reject(new Error(`code-server did not start:\n${output}`)));
  });
}
