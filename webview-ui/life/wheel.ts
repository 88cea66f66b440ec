import type { Status } from '../../src/protocol/life/panel';

const ZOOM_PER_NOTCH = 1.1;
const GESTURE_GAP_MS = 250;
/** A wheel's notch is at least this far, and the start of a trackpad's gesture much less. */
const SMALLEST_NOTCH = 50;
const NOTCH = 120;
const PINCH_PIXELS_PER_DOUBLING = 70;
const SCROLL_PIXELS_PER_NOTCH = 50;
const PIXELS_PER_LINE = 20;

interface Scroll {
  deltaX: number;
  deltaY: number;
  deltaMode: number;
  ctrlKey: boolean;
  timeStamp: number;
  /** Not standard: 120 a notch, however far the system says that a notch scrolls. */
  wheelDeltaY?: number;
}

type Gesture = { zoom: number } | { panX: number; panY: number };

/** Tells a mouse wheel from a trackpad. No event says which it is, so each gesture is judged. */
export class WheelReader {
  private lastTime = -Infinity;
  private isTrackpad = false;

  read(scroll: Scroll, setting: Status['scrolling']): Gesture {
    const { deltaX, deltaY, deltaMode, ctrlKey, timeStamp } = scroll;
    const continuesGesture = this.isTrackpad && timeStamp - this.lastTime < GESTURE_GAP_MS;
    this.isTrackpad = continuesGesture || !isNotch(scroll);
    this.lastTime = timeStamp;

    // A browser reports a pinch as scrolling with Ctrl held.
    const pans = setting === 'pan' || (setting === 'auto' && this.isTrackpad);
    if (pans && !ctrlKey) {
      const unit = deltaMode === 0 ? 1 : PIXELS_PER_LINE;
      return { panX: deltaX * unit, panY: deltaY * unit };
    }
    if (this.isTrackpad && ctrlKey) {
      return { zoom: 2 ** (-deltaY / PINCH_PIXELS_PER_DOUBLING) };
    }
    const notches = this.isTrackpad ? deltaY / SCROLL_PIXELS_PER_NOTCH : notchesIn(scroll);
    return { zoom: ZOOM_PER_NOTCH ** -notches };
  }
}

function isNotch({ deltaX, deltaY, deltaMode, wheelDeltaY, ctrlKey }: Scroll): boolean {
  // On macOS a slow notch is only about 4 pixels, but never a whole number of them.
  const isSlowNotch = !ctrlKey && Math.abs(wheelDeltaY ?? 0) === NOTCH && !Number.isInteger(deltaY);
  return deltaMode !== 0 || (deltaX === 0 && (Math.abs(deltaY) >= SMALLEST_NOTCH || isSlowNotch));
}

function notchesIn({ deltaY, wheelDeltaY }: Scroll): number {
  return Math.sign(deltaY) * Math.max(1, Math.round(Math.abs(wheelDeltaY ?? deltaY) / NOTCH));
}
