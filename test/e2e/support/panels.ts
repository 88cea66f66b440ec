import assert from 'node:assert/strict';
import type { FrameLocator } from 'playwright-core';
import { eventually } from '../../support/eventually';

/** The value under a label in a panel's header. */
export async function figure(panel: FrameLocator, label: string) {
  const value = panel.locator('.figure', { hasText: label }).locator('dd');
  return (await value.innerText()).replaceAll(',', '').trim();
}

export function showsFigure(
  panel: FrameLocator,
  label: string,
  expected: string | number | bigint,
) {
  return eventually(async () => assert.equal(await figure(panel, label), String(expected)));
}

export async function boardOf(panel: FrameLocator) {
  return (await panel.getByRole('gridcell').allTextContents()).map(Number);
}

export function logOf(panel: FrameLocator) {
  return panel.getByRole('log').innerText();
}

export async function pickFromMenu(panel: FrameLocator, item: string) {
  await panel.getByRole('button', { name: 'More' }).click();
  await panel.getByRole('menuitem', { name: item }).click();
}

export function showsBoard(panel: FrameLocator, board: readonly number[]) {
  return eventually(async () => assert.deepEqual(await boardOf(panel), board));
}
