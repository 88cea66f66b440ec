import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { VSIX } from '../../../scripts/project';
import { findVsCode } from '../../../scripts/vscode/find';
import { Profile } from '../../../scripts/vscode/profile';
import type { RunningVsCode, VsCode } from '../../../scripts/vscode/vscode';
import { eventually } from '../../support/eventually';
import { DriverServer } from './driver';
import { packDriver } from './otherExtensions';
import { extensionHostsOf, processesOf } from './processes';
import { Window } from './window';

export const NOTES = 'first line\nsecond line\nthird line\n';

/** A real VS Code with the packaged extension installed into an empty profile. */
export class Workbench extends Window {
  profile!: Profile;
  private vscode!: VsCode;
  private running: RunningVsCode | undefined;
  private drivers: DriverServer | undefined;
  /** Where the present test keeps its files, within the workspace. */
  private folder = '.';
  private tests = 0;

  constructor(private readonly find = findVsCode) {
    super(undefined as never);
  }

  async start(prepare?: (profile: Profile) => void, otherExtensions: string[] = []) {
    this.vscode = await this.find();
    this.profile = Profile.temporary();
    this.write('notes.txt', NOTES);
    prepare?.(this.profile);
    this.vscode.install([VSIX, ...otherExtensions], this.profile);
    await this.launch();
    // The invitation of a new installation would cover part of a game.
    const invitation = this.notification('Shift+8');
    await invitation.hover();
    await invitation.locator('.codicon-notifications-clear').click();
    await this.parkPointer();
  }

  async startWithDriver(prepare?: (profile: Profile) => void, otherExtensions: string[] = []) {
    this.drivers = new DriverServer();
    const port = await this.drivers.listen();
    const withPort = (profile: Profile) => {
      profile.addUserSettings({
        'driver.port': port,
        // In a browser, VS Code would save by itself.
        'files.autoSave': 'off',
        // The panel would open maximised, if a test had left it so.
        'workbench.panel.opensMaximized': 'never',
        // A terminal would come back after a reload, at some time in the next test.
        'terminal.integrated.enablePersistentSessions': false,
        // A test can read what is drawn without a GPU.
        'terminal.integrated.gpuAcceleration': 'off',
      });
      prepare?.(profile);
    };
    await this.start(withPort, [await packDriver(), ...otherExtensions]);
  }

  /** Closes whatever the last test left open, and gives the next one a folder of its own. */
  async tidy() {
    await this.parkPointer();
    if (await this.page.locator('.monaco-dialog-box').isVisible()) {
      await this.press('Escape');
    }
    await this.driver!.call('tidy');
    await this.set(Object.fromEntries([...this.changedSettings].map((name) => [name, null])));
    this.changedSettings.clear();
    if (this.folder !== '.') {
      rmSync(this.inWorkspace('.'), { recursive: true, maxRetries: 5 });
    }
    this.folder = `test-${++this.tests}`;
    mkdirSync(this.inWorkspace('.'));
    this.write('notes.txt', NOTES);
  }

  /** Gives a Recess that has never been played. */
  async renewRecess(options = {}) {
    // A window that came back with a game in view may have started Recess before the driver.
    if (!(await this.driver!.call('canRenew'))) {
      await this.reload();
    }
    await this.driver!.call('renew', options);
  }

  inWorkspace(name: string) {
    return path.join(this.profile.workspace, this.folder, name);
  }

  read(name: string, encoding: BufferEncoding = 'utf8') {
    return readFileSync(this.inWorkspace(name), encoding);
  }

  write(name: string, content: string | Uint8Array) {
    writeFileSync(this.inWorkspace(name), content);
  }

  answerWith(name: string) {
    return this.answerWithFile(this.inWorkspace(name));
  }

  /** In its usual editor, or in the one with this view type. */
  async open(name: string, viewType?: string) {
    await this.driver!.call('open', path.posix.join(this.folder, name), viewType);
  }

  async openNotes() {
    await this.open('notes.txt');
    await this.editorHasFocus();
  }

  /** Loads the page again, with the same server behind it. */
  reload() {
    return this.opening(async () => {
      const loaded = this.page.waitForEvent('load');
      if (this.driver) {
        // The reload ends the command that asked for it: with no answer, or as cancelled.
        this.run('workbench.action.reloadWindow').catch((error) =>
          assert.match(error.message, /Canceled/),
        );
      } else {
        await this.command('Developer: Reload Window');
      }
      await loaded;
    });
  }

  /** Ends the window and the extension host, and starts them again. */
  async restart(whileDown?: () => void) {
    // VS Code stores its own tabs when a page unloads, which ending the browser would skip.
    await this.reload();
    await this.running?.close();
    whileDown?.();
    await this.launch();
  }

  /** Kills the browser, the server and the extension host without warning. Only Linux can run it. */
  async crash() {
    for (const { id } of processesOf(this.profile)) {
      try {
        process.kill(id, 'SIGKILL');
      } catch {
        // It has ended with its parent.
      }
    }
    await this.running?.close().catch(() => undefined);
    await this.launch();
  }

  /** Meanwhile the page has VS Code's origin, and so its `globalState`, but no workbench. As above. */
  async whileClosed(job: () => Promise<void>) {
    const address = this.page.url();
    await this.page.goto(new URL('/healthz', address).href);
    await eventually(() => assert.deepEqual(extensionHostsOf(this.profile), []));
    await job();
    await this.opening(() => this.page.goto(address));
  }

  async openSecondWindow() {
    const driver = this.drivers!.next();
    const window = new Window(await this.running!.openWindow(), await driver);
    await window.waitUntilReady();
    return window;
  }

  async stop() {
    await this.running?.close();
    this.drivers?.close();
    this.profile?.delete();
  }

  private launch() {
    return this.opening(async () => {
      this.running = await this.vscode.launch(this.profile);
      this.page = this.running.page;
    });
  }

  private async opening(load: () => Promise<unknown>) {
    const driver = this.drivers?.next();
    await load();
    this.driver = await driver;
    await this.waitUntilReady();
  }
}
