const SETTLING_MS = 200;

/**
 * Call this before showing a picker. When the palette or another picker closes over a panel,
 * VS Code gives the panel the focus back only after a delay, which would dismiss the new picker.
 */
export function settledFocus(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, SETTLING_MS));
}
