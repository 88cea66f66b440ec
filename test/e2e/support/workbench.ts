import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FrameLocator, Page } from 'playwright-core';
import { inProject, VSIX } from '../../../scripts/project';
import { findVsCode } from '../../../scripts/vscode/find';
import { Profile } from '../../../scripts/vscode/profile';
import type { RunningVsCode, VsCode } from '../../../scripts/vscode/vscode';
import { eventually } from '../../support/eventually';
import { extensionHostsOf, processesOf } from './processes';

export const NOTES = 'first line\nsecond line\nthird line\n';

/** One VS Code window, as a user reaches it. */
export class Window {
  /** The window is ready once the palette has this command. */
  firstCommand = 'Recess: Play 2048';

  constructor(public page: Page) {}

  async waitUntilReady() {
    this.page.setDefaultTimeout(20_000);
    await this.page.locator('.statusbar-item').first().waitFor({ timeout: 90_000 });
    await eventually(() => this.findInPalette(this.firstCommand), 60_000);
    await this.press('Escape');
  }

  /** A command is in the palette before then, but until then a pattern file opens as text. */
  waitUntilActive() {
    return this.page.locator('[id="recess.recess.life"]').waitFor({ timeout: 60_000 });
  }

  async command(title: string) {
    await eventually(() => this.findInPalette(title));
    await this.press('Enter');
  }

  loadSavedGame(text: string) {
    return this.reachSavedGame(text, 'click');
  }

  async reachSavedGame(text: string, gesture: 'click' | 'hover') {
    // A pointer that rests on one row would raise a tooltip over the next.
    await this.page.mouse.move(0, 400);
    // On a very busy machine a panel's late refocusing can still dismiss the list.
    await eventually(async () => {
      if (await this.quickInput.isVisible()) {
        await this.press('Escape');
      }
      await this.command('Recess: Load Saved Game...');
      await this.quickPick(text).first()[gesture]({ timeout: 8000 });
    });
  }

  async openFile(name: string) {
    await this.page.getByRole('treeitem', { name }).first().dblclick();
    await this.page.locator('.editor-group-container.active .monaco-editor.focused').waitFor();
  }

  async press(...keys: string[]) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  /** Types into the open input box or file picker, and accepts. */
  async answer(text: string) {
    // A file picker writes its own folder into the box a moment after it opens.
    await this.quickInput.waitFor();
    await sleep(500);
    await this.quickInput.fill(text);
    // Validation, or a file picker's look at the folder, must finish before Enter is heard.
    await sleep(400);
    await this.press('Enter');
  }

  get quickInput() {
    return this.page.locator('.quick-input-box input');
  }

  quickPick(text: string | RegExp) {
    return this.page.locator('.quick-input-list .monaco-list-row', { hasText: text });
  }

  notification(text: string | RegExp) {
    return this.page.locator('.notifications-toasts .notification-list-item', { hasText: text });
  }

  tabs() {
    return this.page.locator('.tabs-container .tab .label-name').allInnerTexts();
  }

  /** The page of a game's panel, once it has drawn its board. */
  async panel(game: string, within = '[data-board]'): Promise<FrameLocator> {
    return eventually(async () => {
      for (const outer of await this.page.locator('iframe.webview.ready:visible').all()) {
        const name = await outer.getAttribute('name');
        const frame = this.page
          .frameLocator(`iframe[name="${name}"]`)
          .frameLocator('iframe#active-frame');
        if (await frame.locator(`body[data-game="${game}"] ${within}`).count()) {
          return frame;
        }
      }
      throw new Error(`No panel shows ${game}.`);
    }, 30_000);
  }

  /** As `panel`, once its board says that it has the focus. */
  focusedPanel(game: string) {
    return this.panel(game, '.shell.focused');
  }

  async screenshot(name: string) {
    mkdirSync(inProject('out/screenshots'), { recursive: true });
    await this.page.screenshot({ path: inProject('out/screenshots', `${name}.png`) });
  }

  private async findInPalette(title: string) {
    if (!(await this.quickInput.isVisible())) {
      await this.press('F1');
    }
    // Typing would go into the user's file if a panel's late refocusing closed the palette meanwhile.
    await this.quickInput.waitFor({ timeout: 2000 });
    for (const text of ['>', `>${title}`]) {
      await this.quickInput.evaluate((input: HTMLInputElement, value) => {
        input.value = value;
        input.dispatchEvent(new Event('input'));
      }, text);
    }
    await eventually(async () => {
      const best = this.page.locator('.quick-input-list .monaco-list-row.focused .label-name');
      assert.equal(await best.first().innerText({ timeout: 1000 }), title);
    }, 2000);
  }
}

interface SuiteOptions {
  find?: () => Promise<VsCode>;
  /** Gives the VSIX of a second extension to install. */
  packOther?: () => Promise<string>;
}

/** A real VS Code with the packaged extension installed into an empty profile. */
export class Workbench extends Window {
  profile!: Profile;
  private vscode!: VsCode;
  private session: RunningVsCode | undefined;

  constructor(private readonly find = findVsCode) {
    super(undefined as never);
  }

  /** Shares one workbench among the tests of a `describe`. */
  static forSuite(prepare?: (profile: Profile) => void, { find, packOther }: SuiteOptions = {}) {
    const workbench = new Workbench(find);
    before(async () => workbench.start(prepare, packOther ? [await packOther()] : []));
    afterEach(async function () {
      if (this.currentTest?.state === 'failed') {
        await workbench.screenshot(`failed-${this.currentTest.title.replace(/\W+/g, '-')}`);
      }
    });
    after(() => workbench.stop());
    return workbench;
  }

  async start(prepare?: (profile: Profile) => void, otherExtensions: string[] = []) {
    this.vscode = await this.find();
    this.profile = Profile.temporary();
    writeFileSync(this.inWorkspace('notes.txt'), NOTES);
    prepare?.(this.profile);
    [VSIX, ...otherExtensions].forEach((vsix) => this.vscode.install(vsix, this.profile));
    await this.launch();
  }

  /** Loads the page again, with the same server behind it. */
  async reload() {
    // VS Code backs up unsaved text a second after it changes, and asks before leaving sooner.
    await sleep(2500);
    const loaded = this.page.waitForEvent('load');
    await this.command('Developer: Reload Window');
    await loaded;
    await this.waitUntilReady();
  }

  /** Ends the window and the extension host, and starts them again. */
  async restart(whileDown?: () => void) {
    // VS Code stores its own tabs when a page unloads, which ending the browser would skip.
    await this.command('Developer: Reload Window');
    await sleep(1500);
    await this.session?.close();
    whileDown?.();
    await this.launch();
  }

  /** Kills the browser, the server and the extension host without warning, and starts them again. */
  async crash() {
    for (const { id } of processesOf(this.profile)) {
      try {
        process.kill(id, 'SIGKILL');
      } catch {
        // It has ended with its parent.
      }
    }
    await this.session?.close().catch(() => undefined);
    await this.launch();
  }

  /** Meanwhile the page has VS Code's origin, and so its `globalState`, but no workbench. */
  async whileClosed(job: () => Promise<void>) {
    const address = this.page.url();
    await this.page.goto(new URL('/healthz', address).href);
    await eventually(() => assert.deepEqual(extensionHostsOf(this.profile), []));
    await job();
    await this.page.goto(address);
    await this.waitUntilReady();
  }

  async openSecondWindow() {
    const window = new Window(await this.session!.openWindow());
    await window.waitUntilReady();
    return window;
  }

  inWorkspace(name: string) {
    return path.join(this.profile.workspace, name);
  }

  async stop() {
    await this.session?.close();
    this.profile?.delete();
  }

  private async launch() {
    this.session = await this.vscode.launch(this.profile);
    this.page = this.session.page;
    await this.waitUntilReady();
  }
}
