/** Longer than any system waits before it repeats a key. A keyup can be lost, as under Cmd on macOS. */
const SILENCE_MS = 1200;

/** Knows which keys are down, so that the focus is not moved from under one. */
export class HeldKeys {
  private readonly down = new Set<string>();
  private onRelease: (() => void) | undefined;
  private lastKeyAt = 0;
  private timer: number | undefined;

  constructor() {
    window.addEventListener('keydown', (event) => this.press(event), { capture: true });
    window.addEventListener('keyup', ({ code }) => this.release(code), { capture: true });
    window.addEventListener('blur', () => this.release(...this.down));
  }

  /** Until then no key reaches the game. */
  whenReleased(onRelease: () => void): void {
    this.onRelease = onRelease;
    this.check();
  }

  private press(event: KeyboardEvent): void {
    this.lastKeyAt = performance.now();
    if (!['Shift', 'Control', 'Alt', 'Meta', 'CapsLock'].includes(event.key)) {
      this.down.add(event.code);
    }
    if (this.onRelease) {
      event.stopImmediatePropagation();
      event.preventDefault();
    }
  }

  private release(...codes: string[]): void {
    codes.forEach((code) => this.down.delete(code));
    this.check();
  }

  private check(): void {
    const { onRelease } = this;
    const waitMs = this.down.size > 0 ? this.lastKeyAt + SILENCE_MS - performance.now() : 0;
    clearTimeout(this.timer);
    if (onRelease && waitMs > 0) {
      this.timer = window.setTimeout(() => this.check(), waitMs);
    } else if (onRelease) {
      this.down.clear();
      this.onRelease = undefined;
      onRelease();
    }
  }
}
