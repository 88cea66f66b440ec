import type { Direction } from '../../src/games/2048/slide';

const SWIPE_DISTANCE = 30;
/** Wheel events further apart than this belong to different gestures. */
const GESTURE_GAP_MS = 150;

/** The direction of a drag, once it is long enough to mean one. */
export function swipeDirection(deltaX: number, deltaY: number): Direction | undefined {
  if (Math.max(Math.abs(deltaX), Math.abs(deltaY)) < SWIPE_DISTANCE) {
    return undefined;
  }
  if (Math.abs(deltaX) > Math.abs(deltaY)) {
    return deltaX > 0 ? 'right' : 'left';
  }
  return deltaY > 0 ? 'down' : 'up';
}

/** Turns a trackpad's wheel events, which coast on for a second or more, into one move a swipe. */
export class TrackpadSwipes {
  private lastTime = -Infinity;
  private travel = { x: 0, y: 0 };
  private hasMoved = false;
  private peakSpeed = 0;
  private slowestSincePeak = 0;

  feed(deltaX: number, deltaY: number, time: number): Direction | undefined {
    const speed = Math.hypot(deltaX, deltaY);
    if (time - this.lastTime > GESTURE_GAP_MS || this.isFreshPush(speed)) {
      this.travel = { x: 0, y: 0 };
      this.hasMoved = false;
      this.peakSpeed = 0;
    }
    this.lastTime = time;
    this.slowestSincePeak = speed > this.peakSpeed ? speed : Math.min(this.slowestSincePeak, speed);
    this.peakSpeed = Math.max(this.peakSpeed, speed);

    // The tiles go the way that a page would, which is against the wheel's delta.
    this.travel = { x: this.travel.x - deltaX, y: this.travel.y - deltaY };
    const direction = this.hasMoved ? undefined : swipeDirection(this.travel.x, this.travel.y);
    this.hasMoved ||= direction !== undefined;
    return direction;
  }

  /** Coasting only slows down, so a sharp rise after it has nearly died is a new swipe. */
  private isFreshPush(speed: number): boolean {
    const hasDiedDown = this.slowestSincePeak < this.peakSpeed / 5;
    return this.hasMoved && hasDiedDown && speed > this.slowestSincePeak * 3 + 8;
  }
}
