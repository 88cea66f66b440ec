import type { Page } from 'playwright-core';

/** A headless browser's pages all believe that they have the focus, so the workbench is told otherwise. */
export async function whileUnfocused(page: Page, job: () => Promise<void>) {
  await page.evaluate(
    `document.hasFocus = () => false; window.dispatchEvent(new FocusEvent('blur'))`,
  );
  try {
    await job();
  } finally {
    await page.evaluate(`delete document.hasFocus; window.dispatchEvent(new FocusEvent('focus'))`);
  }
}
