// Pictures of the board for export: what is in view, cut to the selection or the board, and without marks.
import { overlapOf, type Rectangle } from '../../src/games/life/geometry';
import { areaOf } from '../../src/games/life/rules/grid';
import { host } from './channel';
import { Painter, type Scene } from './painter';
import { boxAround } from './pixels';

export class Photographer {
  private readonly whole = document.createElement('canvas');
  private readonly painter = new Painter(this.whole);

  /** `scale` is 1 for the pixels of the screen. */
  take(scene: Scene, scale = 1): OffscreenCanvasRenderingContext2D {
    const { whole } = this;
    const noMarks = { cursor: undefined, selection: undefined, floating: undefined, located: [] };
    this.painter.paint({ ...scene, ...noMarks });

    const board = areaOf(scene.grid);
    const visible = (area: Rectangle): DOMRect | undefined => {
      const box = boxAround(scene, area);
      const [left, top] = [Math.max(0, box.left), Math.max(0, box.top)];
      const width = Math.min(whole.width, box.right) - left;
      const height = Math.min(whole.height, box.bottom) - top;
      return width > 0 && height > 0 ? new DOMRect(left, top, width, height) : undefined;
    };
    const selected = scene.selection && overlapOf(scene.selection, board);
    const cut =
      (selected && visible(selected)) ??
      visible(board) ??
      new DOMRect(0, 0, whole.width, whole.height);

    const picture = new OffscreenCanvas(
      Math.ceil(cut.width * scale),
      Math.ceil(cut.height * scale),
    ).getContext('2d')!;
    picture.drawImage(
      whole,
      cut.x,
      cut.y,
      cut.width,
      cut.height,
      0,
      0,
      picture.canvas.width,
      picture.canvas.height,
    );
    return picture;
  }
}

export async function exportPicture(scene: Scene): Promise<void> {
  const png = await new Photographer().take(scene).canvas.convertToBlob({ type: 'image/png' });
  host.post({ type: 'image', bytes: new Uint8Array(await png.arrayBuffer()), extension: 'png' });
}
