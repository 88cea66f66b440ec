import type { Viewport } from '../../../games/life/tree/frame';
import { type CameraText, fromText, scaleFor } from '../../../protocol/life/places';

const LIKELY_PIXELS = { across: 1280, down: 960 };

/** For a page that has not yet told its size. A larger one gets its rim with the next frame. */
export function likelyViewport(camera: CameraText): Viewport {
  const scale = scaleFor(camera.cellSize);
  const sampleSize = camera.cellSize * 2 ** scale;
  const columns = Math.ceil(LIKELY_PIXELS.across / sampleSize);
  const rows = Math.ceil(LIKELY_PIXELS.down / sampleSize);
  const halfInCells = (samples: number): bigint => BigInt(samples >> 1) << BigInt(scale);
  const middle = fromText(camera);
  return {
    x: middle.x - halfInCells(columns),
    y: middle.y - halfInCells(rows),
    scale,
    columns,
    rows,
  };
}
