import type { Direction } from '../../src/games/2048/slide';
import { swipeDirection, TrackpadSwipes } from './swipe';

/** Reports one direction for each swipe by mouse, finger or trackpad. */
export function watchSwipes(board: HTMLElement, onSwipe: (direction: Direction) => void): void {
  let start: PointerEvent | undefined;
  const trackpad = new TrackpadSwipes();

  board.addEventListener('pointerdown', (event) => {
    const isOnButton = event.target instanceof Element && event.target.closest('button');
    if (event.isPrimary && event.button === 0 && !isOnButton) {
      start = event;
      board.setPointerCapture(event.pointerId);
    }
  });
  board.addEventListener('pointermove', (event) => {
    if (start?.pointerId !== event.pointerId) {
      return;
    }
    const direction = swipeDirection(event.clientX - start.clientX, event.clientY - start.clientY);
    if (direction) {
      start = undefined;
      onSwipe(direction);
    }
  });
  board.addEventListener('lostpointercapture', () => (start = undefined));

  const onWheel = (event: WheelEvent): void => {
    // Scrolling past a board that one is not playing must not move it.
    if (event.ctrlKey || !document.hasFocus()) {
      return;
    }
    event.preventDefault();
    const direction = trackpad.feed(event.deltaX, event.deltaY, event.timeStamp);
    if (direction) {
      onSwipe(direction);
    }
  };
  board.addEventListener('wheel', onWheel, { passive: false });
}
