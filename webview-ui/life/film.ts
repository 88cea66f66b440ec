// An animated GIF of the view. The host runs a copy of the world, and the page paints it as it paints the board.
import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { Frame } from '../../src/games/life/tree/frame';
import { frameFromText, toText } from '../../src/protocol/life/places';
import { Ages } from './ages';
import { viewportOf } from './camera';
import { host } from './channel';
import type { Scene } from './painter';
import { Photographer } from './picture';

const MOST_COLOURS = 256;

export interface Take {
  frames: number;
  generationsAFrame: number;
  framesASecond: number;
}

/** Gives nothing if it was cancelled, or if the host failed, which then says why. */
export async function shootFilm(
  scene: Scene,
  { frames, generationsAFrame, framesASecond }: Take,
  onProgress: (share: number) => void,
  cancelled: AbortSignal,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const [photographer, ages, gif] = [new Photographer(), new Ages(), GIFEncoder()];
  for (let number = 0; number < frames; number++) {
    const ahead = number * generationsAFrame;
    const frame = await frameFromHost(scene, ahead, cancelled);
    if (!frame) {
      return undefined;
    }
    const isAged = frame.bitsPerSample === 1 && scene.palette.shades !== undefined;
    if (isAged) {
      ages.take(frame, BigInt(ahead));
    }
    const shot = { ...scene, frame, shades: isAged ? ages.shades : undefined };
    // A fine screen's own pixels would make the file several times as large.
    const picture = photographer.take(shot, 1 / Math.max(1, Math.floor(devicePixelRatio)));
    const { data, width, height } = picture.getImageData(
      0,
      0,
      picture.canvas.width,
      picture.canvas.height,
    );
    const palette = quantize(data, MOST_COLOURS);
    gif.writeFrame(applyPalette(data, palette), width, height, {
      palette,
      delay: 1000 / framesASecond,
    });
    onProgress((number + 1) / frames);
  }
  gif.finish();
  return gif.bytes();
}

function frameFromHost(
  { camera, view }: Scene,
  ahead: number,
  cancelled: AbortSignal,
): Promise<Frame | undefined> {
  return new Promise((resolve) => {
    const end = (frame?: Frame): void => {
      stopListening();
      resolve(frame);
    };
    const stopListening = host.listen((message) => {
      if (message.type === 'filmFrame') {
        end(message.frame && frameFromText(message.frame));
      }
    });
    cancelled.onabort = () => end();
    const viewport = viewportOf(camera, view);
    host.post({ type: 'film', viewport: { ...viewport, ...toText(viewport) }, ahead });
  });
}
