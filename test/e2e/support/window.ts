import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import type { FrameLocator, Page } from 'playwright-core';
import { inProject } from '../../../scripts/project';
import { eventually } from '../../support/eventually';
import type { Driver } from './driver';

const OPENING_COMMANDS = {
  2048: 'recess.2048.play',
  life: 'recess.life.open',
  rogue: 'recess.rogue.play',
};

/** One VS Code window, as a user reaches it. Benchmarks have no driver, and use the palette. */
export class Window {
  hasRecess = true;
  /** They are reset before the next test. */
  readonly changedSettings = new Set<string>();

  constructor(
    public page: Page,
    public driver?: Driver,
  ) {}

  get statusItem() {
    return this.page.locator('[id="recess.recess.life"]');
  }

  get quickInput() {
    return this.page.locator('.quick-input-box input');
  }

  get focusedTerminal() {
    return this.page.locator('.terminal.xterm.focus');
  }

  toggle() {
    return this.press('ControlOrMeta+Shift+Digit8');
  }

  /** Opens one with the focus, and waits for its prompt, whose mark shows that shell integration is on. */
  async openTerminal() {
    await this.run('workbench.action.terminal.new');
    await this.focusedTerminal.locator('.terminal-command-decoration').first().waitFor();
  }

  startTask(name: string) {
    return this.inHost(async ({ tasks }, wanted) => {
      await tasks.executeTask((await tasks.fetchTasks()).find((task) => task.name === wanted));
    }, name);
  }

  async waitUntilReady() {
    this.page.setDefaultTimeout(30_000);
    const sign = this.hasRecess ? this.statusItem : this.page.locator('.statusbar-item').first();
    await sign.waitFor({ timeout: 90_000 });
  }

  /** Runs a command to its end. */
  async run(id: string, ...args: unknown[]) {
    await this.driver!.call('run', id, ...args);
  }

  /** Runs a function in the extension host. It is given the `vscode` module, and sees nothing else. */
  inHost(job: (vscode, ...args) => unknown, ...args: unknown[]) {
    return this.driver!.call('evaluate', String(job), ...args);
  }

  /** For a command that goes on until the user has answered it. */
  begin(id: string, ...args: unknown[]) {
    void this.run(id, ...args);
  }

  /** Gives the game's page, once its board has the focus. A new player of the roguelike chooses Classic. */
  async play(game: keyof typeof OPENING_COMMANDS | '2048') {
    await this.run(OPENING_COMMANDS[game]);
    const panel = await this.focusedPanel(game);
    if (await panel.locator('.welcome').count()) {
      await this.run('recess.rogue.choose1');
      await panel.locator('.situation').waitFor();
    }
    return panel;
  }

  /** Runs a command from the palette. */
  async command(title: string) {
    await this.findInPalette(title);
    await this.press('Enter');
  }

  async findInPalette(title: string) {
    await this.press('F1');
    await this.quickInput.fill(`>${title}`);
    const best = this.page.locator('.quick-input-list .monaco-list-row.focused .label-name');
    await eventually(async () => assert.equal(await best.first().innerText(), title));
  }

  async set(settings: Record<string, unknown>) {
    for (const [name, value] of Object.entries(settings)) {
      this.changedSettings.add(name);
      await this.driver!.call('set', name, value);
    }
  }

  async loadSavedGame(text: string | RegExp) {
    const loaded = this.run('recess.loadGame');
    await this.pick(text);
    await loaded;
  }

  async press(...keys: string[]) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  /** A pointer that rests on a list raises a tooltip over the next row. */
  parkPointer() {
    return this.page.mouse.move(0, 400);
  }

  async pick(text: string | RegExp) {
    await this.parkPointer();
    await this.quickPick(text).first().click();
    await this.parkPointer();
  }

  /** Types into the input box that opens, and accepts. */
  async answer(text: string) {
    await this.quickInput.fill(text);
    await this.press('Enter');
  }

  /** As `answer`, for a file dialog, which hears Enter only once it has listed the folder. */
  async answerWithFile(file: string) {
    const rows = this.quickPick(/./);
    const idle = this.page.locator('.quick-input-progress:not(.active)');
    const folderOf = (text: string) => path.dirname(`${text}name`).toLowerCase();
    // By its label alone: a row that the list reuses keeps hidden text from an earlier picker.
    await rows
      .locator('.label-name', { hasText: /^(\.\.|\.vscode)$/ })
      .first()
      .waitFor();
    await idle.waitFor({ state: 'attached' });
    const [shown, listed] = [await this.quickInput.inputValue(), await rows.allInnerTexts()];
    await this.quickInput.fill(file);
    if (folderOf(shown) !== folderOf(file)) {
      await eventually(async () => assert.notDeepEqual(await rows.allInnerTexts(), listed));
    }
    await idle.waitFor({ state: 'attached' });
    await this.press('Enter');
    await this.quickInput.waitFor({ state: 'hidden' });
  }

  quickPick(text: string | RegExp) {
    return this.page.locator('.quick-input-list .monaco-list-row:visible', { hasText: text });
  }

  notification(text: string | RegExp) {
    return this.page.locator('.notifications-toasts .notification-list-item', { hasText: text });
  }

  tabs() {
    return this.page.locator('.tabs-container .tab .label-name').allInnerTexts();
  }

  hasTabs(...names: string[]) {
    return eventually(async () => assert.deepEqual((await this.tabs()).sort(), names.sort()));
  }

  editorHasFocus() {
    return this.page.locator('.editor-group-container.active .monaco-editor.focused').waitFor();
  }

  /** The page of a game's panel, once it has drawn its board. */
  async panel(game: string, within = '[data-board]'): Promise<FrameLocator> {
    return eventually(async () => {
      const names = await this.page
        .locator('iframe.webview.ready:visible')
        .evaluateAll((frames) => frames.map((frame) => frame.getAttribute('name')));
      for (const name of names) {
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
}
