import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { View } from '../../src/protocol/2048/panel';
import { isMotionReduced } from '../common/reducedMotion';
import { measuresOf, ofSide, overCell } from './geometry';
import { labelScale, tileColours, tileLabel } from './tileLook';
import { animate, hasteAfter, type Placed, placedTiles } from './tileMotion';

/** Each tile lies where the position has it, so no animation can leave one behind or hold up a key. */
export function Tiles({ view }: { view: View }): VNode {
  const { size, paths, coach } = view;
  const layer = useRef<HTMLDivElement>(null);
  const lastMoveAt = useRef(-Infinity);
  const tiles = placedTiles(view);

  useLayoutEffect(() => {
    const haste = coach.isMoving ? 1 : hasteAfter(performance.now() - lastMoveAt.current);
    lastMoveAt.current = paths.length > 0 ? performance.now() : -Infinity;
    // Moves that come without their paths are too quick, or too costly, to animate.
    if (!haste || isMotionReduced() || (coach.isMoving && paths.length === 0)) {
      return;
    }
    const elements = layer.current!.children;
    const animations = tiles.flatMap((tile, index) => animate(elements[index]!, tile, size) ?? []);
    animations.forEach((animation) => (animation.playbackRate = haste));
    const stop = (): void => animations.forEach((animation) => animation.cancel());
    window.addEventListener('keydown', stop, { capture: true });
    return () => {
      window.removeEventListener('keydown', stop, { capture: true });
      stop();
    };
  }, [view.position]);

  // Without keys the elements are used again, which is quicker than making them.
  return (
    <div class="tiles" aria-hidden="true" ref={layer}>
      {tiles.map((tile) => drawTile(tile, size))}
    </div>
  );
}

function drawTile({ kind, value, to }: Placed, size: number): VNode {
  const label = tileLabel(value);
  const { background, text } = tileColours(value);
  const { tile } = measuresOf(size);
  const style = {
    ...overCell(to, size),
    fontSize: ofSide(tile * labelScale(label)),
    lineHeight: ofSide(tile),
    backgroundColor: background,
    color: text,
  };
  return (
    <div class={`tile ${kind}`} style={style}>
      {label}
    </div>
  );
}
