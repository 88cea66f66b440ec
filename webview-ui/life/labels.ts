// The labels that a pattern's LifeViewer script puts on the board.
import { fromText } from '../../src/protocol/life/places';
import { centredOn } from './camera';
import type { Scene } from './painter';
import { pixelOf } from './pixels';

/** As in LifeViewer, a label shows from a quarter of its own zoom to four times it. */
const WIDEST_RATIO = 4;
const OWN_SIZE = 15;
const SMALLEST_SIZE = 11;
const LARGEST_SIZE = 24;
const LINE_HEIGHT = 1.25;

export function paintLabels(
  context: CanvasRenderingContext2D,
  { script, camera, view, palette }: Scene,
): void {
  if (!script) {
    return;
  }
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.lineJoin = 'round';
  context.setLineDash([]);
  context.fillStyle = palette.label.text;
  context.strokeStyle = palette.label.background;
  for (const { x, y, zoom, text } of script.labels) {
    const ratio = camera.cellSize / zoom;
    if (ratio >= 1 / WIDEST_RATIO && ratio <= WIDEST_RATIO) {
      // Seen from a camera that is moved back by the label's offset, the origin is where the label is.
      const back = { x: -(x + 0.5) * camera.cellSize, y: -(y + 0.5) * camera.cellSize };
      const moved = {
        ...centredOn({ ...camera, isHexagonal: false }, back),
        isHexagonal: camera.isHexagonal,
      };
      const middle = pixelOf({ camera: moved, view }, fromText(script.origin));
      const size =
        Math.max(SMALLEST_SIZE, Math.min(LARGEST_SIZE, OWN_SIZE * ratio)) * devicePixelRatio;
      context.font = `${size}px ${palette.label.font}`;
      context.lineWidth = size / 3;
      text.split('\n').forEach((line, at, lines) => {
        const down = middle.y + (at - (lines.length - 1) / 2) * size * LINE_HEIGHT;
        context.strokeText(line, middle.x, down);
        context.fillText(line, middle.x, down);
      });
    }
  }
}
