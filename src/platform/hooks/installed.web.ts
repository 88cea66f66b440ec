// No agent runs in a browser.
export function hookFolder(): never {
  throw new Error('A browser has no hooks.');
}

export function hasHookFolder(): Promise<boolean> {
  return Promise.resolve(false);
}
