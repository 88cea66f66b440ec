import { overlapOf, type Rectangle } from '../../src/games/life/geometry';
import { areaOf } from '../../src/games/life/rules/grid';
import { host } from './channel';
import { Painter, type Scene } from './painter';
import { boxOf } from './pixels';

/** Sends the host a PNG of what is in view, cut to the selection or the board, and without marks. */
export async function exportPicture(scene: Scene): Promise<void> {
  const whole = document.createElement('canvas');
  new Painter(whole).paint({
    ...scene,
    cursor: undefined,
    selection: undefined,
    floating: undefined,
  });

  const board = areaOf(scene.grid);
  const visible = (area: Rectangle): DOMRect | undefined => {
    const box = boxOf(scene, area);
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

  const picture = new OffscreenCanvas(cut.width, cut.height);
  picture.getContext('2d')!.drawImage(whole, -cut.x, -cut.y);
  const png = await picture.convertToBlob({ type: 'image/png' });
  host.post({ type: 'image', png: new Uint8Array(await png.arrayBuffer()) });
}
