/** Two changes a second stay under the three flashes that WCAG allows. */
const PICTURE_INTERVAL_MS = 500;

export function isMotionReduced(): boolean {
  return document.body.classList.contains('vscode-reduce-motion');
}

/** Under reduced motion, it spaces out the pictures of something that moves by itself. */
export class PictureThrottle {
  private shownAt = -Infinity;
  private timer: number | undefined;
  private held: (() => void) | undefined;

  /** A later picture takes the place of one that is still held back. */
  show(picture: () => void, isMoving: boolean): void {
    const waitMs = this.shownAt + PICTURE_INTERVAL_MS - performance.now();
    this.held = picture;
    clearTimeout(this.timer);
    if (isMotionReduced() && isMoving && waitMs > 0) {
      this.timer = window.setTimeout(() => this.release(), waitMs);
    } else {
      this.release();
    }
  }

  release(): void {
    const { held } = this;
    if (held) {
      this.held = undefined;
      this.shownAt = performance.now();
      held();
    }
  }
}
