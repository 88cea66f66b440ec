import assert from 'node:assert/strict';
import type { FrameLocator } from 'playwright-core';
import { eventually } from '../../support/eventually';
import { figure, showsFigure } from './panels';
import type { Window } from './window';

/** A Life page, in the panel or in an editor of a file, as a user handles it. */
export class LifePanel {
  frame!: FrameLocator;

  constructor(private readonly window: Window) {}

  /** Takes up the page that has the focus, once it has been given a camera. */
  async find() {
    this.frame = await this.window.focusedPanel('life');
    await this.frame.locator('canvas[data-cell-size]').waitFor();
  }

  /** Life's own page, with the world that it has. */
  async show() {
    await this.window.run('recess.life.open');
    await this.find();
  }

  async showEmpty() {
    await this.show();
    await this.reset();
  }

  button(name: string) {
    return this.frame.getByRole('button', { name, exact: true });
  }

  shows(text: string | RegExp) {
    return this.frame.getByText(text).first().waitFor();
  }

  async generation() {
    return BigInt(await figure(this.frame, 'Generation'));
  }

  async population() {
    return Number(await figure(this.frame, 'Population'));
  }

  isAt(generation: number | bigint | string) {
    return showsFigure(this.frame, 'Generation', generation);
  }

  hasPopulation(count: number) {
    return showsFigure(this.frame, 'Population', count);
  }

  async cellSize() {
    return Number(await this.frame.locator('canvas').getAttribute('data-cell-size'));
  }

  async isAdvancing() {
    const before = await this.generation();
    await eventually(async () => assert.ok((await this.generation()) > before + 2n));
  }

  isStopped() {
    return this.button('Start').waitFor();
  }

  /** After the keys before it have gone round by the host, and the page has drawn what came of them. */
  async nextFrame() {
    await this.frame.locator('body').evaluate(() => new Promise(requestAnimationFrame));
    await this.window.run('recess.life.deselect');
    await this.frame.locator('body').evaluate(() => new Promise(requestAnimationFrame));
  }

  /** A point of the window, given in pixels from the middle of the canvas. */
  async at(x: number, y: number) {
    const box = (await this.frame.locator('canvas').boundingBox())!;
    return [box.x + box.width / 2 + x, box.y + box.height / 2 + y] as const;
  }

  async click(x: number, y: number) {
    await this.window.page.mouse.click(...(await this.at(x, y)));
  }

  async drag(button: 'left' | 'right', ...path: [number, number][]) {
    const { mouse } = this.window.page;
    await mouse.move(...(await this.at(...path[0])));
    await mouse.down({ button });
    for (const point of path.slice(1)) {
      await mouse.move(...(await this.at(...point)));
    }
    await mouse.up({ button });
  }

  /** The key goes round by the host, so the mouse would overtake it. */
  async takeSelectTool() {
    await this.window.press('s');
    await this.frame.getByRole('button', { name: 'Select', exact: true, pressed: true }).waitFor();
  }

  /** The coordinates that the page shows for a point, as in `at`. */
  async cellAt(x: number, y: number) {
    await this.window.parkPointer();
    await this.window.page.mouse.move(...(await this.at(x, y)));
    return this.frame.locator('.coordinates', { hasText: 'x' }).innerText();
  }

  async paste(text: string) {
    await this.window.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.window.press('ControlOrMeta+v');
  }

  /** Pastes, and waits until the pattern floats. */
  async float(text: string) {
    await this.paste(text);
    await this.frame.getByRole('toolbar', { name: 'Paste' }).waitFor();
  }

  async open(text: string) {
    await this.float(text);
    await this.button('Open by Itself').click();
    await this.frame.getByRole('toolbar', { name: 'Paste' }).waitFor({ state: 'detached' });
  }

  /** Copies, and waits for the cells that the clipboard then holds. */
  async copies(runs: string, key = 'ControlOrMeta+c') {
    const { page } = this.window;
    await page.evaluate(() => navigator.clipboard.writeText(''));
    await this.window.press(key);
    await eventually(async () => {
      const text = await page.evaluate(() => navigator.clipboard.readText());
      assert.equal(text.trim().split('\n').at(-1), runs);
    });
  }

  async reset() {
    await this.button('Reset').click();
    await this.hasPopulation(0);
    await eventually(async () => assert.equal(await this.cellSize(), 8));
  }
}
