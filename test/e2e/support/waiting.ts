import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FrameLocator } from 'playwright-core';
import { BANNER_LOCKOUT_MS } from '../../../src/protocol/common';
import { eventually } from '../../support/eventually';
import type { Workbench } from './workbench';

export const bannerIn = (panel: FrameLocator) => panel.locator('.banner');

export const titled = (title: string) => `\x1b]0;${title}\x07`;

export const offerIn = ({ page }: Workbench) => page.locator('[id="recess.recess.wait"]');

export function footSays(panel: FrameLocator, text: RegExp) {
  return eventually(async () => {
    const shown = await panel.getByRole('timer').allTextContents();
    assert.match(shown.join(''), text);
  });
}

export function bannerSays(panel: FrameLocator, ...lines: RegExp[]) {
  return eventually(async () => {
    const shown = await panel.locator('.notice-line').allTextContents();
    assert.equal(shown.length, lines.length, shown.join('; '));
    lines.forEach((line, index) => assert.match(shown[index], line));
  });
}

export async function answerBanner(workbench: Workbench, key: string) {
  await sleep(BANNER_LOCKOUT_MS);
  await workbench.press(key);
}

export async function typeInTerminal(workbench: Workbench, line: string) {
  await workbench.openTerminal();
  await workbench.page.keyboard.insertText(line);
  // VS Code reads the command line off the screen.
  await terminalShows(workbench, line.slice(-8));
  await workbench.inHost(({ window }) => {
    globalThis.commandStarted = new Promise((resolve) => {
      const listener = window.onDidStartTerminalShellExecution(() => resolve(listener.dispose()));
    });
  });
  await workbench.press('Enter');
  // Until then, a terminal that is resized, as by the opening of another, gives a garbled line.
  await workbench.inHost(() => globalThis.commandStarted);
}

/** What the extension host's heap holds once garbage has been collected. */
export function heapMegabytes(workbench: Workbench) {
  return workbench.driver!.call('heapMegabytes') as Promise<number>;
}

/** It prints in bursts, as a build does: VS Code passes output on only when it pauses. */
export const floodCommand = (megabytes: number) =>
  `node -e "let n=${megabytes};const go=()=>process.stdout.write(('x'.repeat(98)+'\\n').repeat(1e4),()=>--n?setTimeout(go,120):(console.log('flood'+'ed'),setInterval(()=>0,999)));go()"`;

export function terminalShows({ page }: Workbench, text: string | RegExp, timeout = 60_000) {
  return page.locator('.xterm-rows:visible', { hasText: text }).waitFor({ timeout });
}
