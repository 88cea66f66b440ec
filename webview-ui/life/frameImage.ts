import type { Frame } from '../../src/games/life/tree/frame';

/** A frame as pixels, one for each sample. It is decoded again only when it has changed. */
export class FrameImage {
  private readonly canvas = new OffscreenCanvas(1, 1);
  private image = new ImageData(1, 1);
  private decoded: { frame: Frame; colours: Uint32Array } | undefined;

  /** `colours` are by state. */
  of(frame: Frame, colours: Uint32Array): OffscreenCanvas {
    if (this.decoded?.frame !== frame || this.decoded.colours !== colours) {
      this.decode(frame, colours);
      this.decoded = { frame, colours };
    }
    return this.canvas;
  }

  private decode({ columns, rows, samples, bitsPerSample }: Frame, colours: Uint32Array): void {
    if (this.image.width !== columns || this.image.height !== rows) {
      this.image = new ImageData(columns, rows);
      this.canvas.width = columns;
      this.canvas.height = rows;
    }
    const pixels = new Uint32Array(this.image.data.buffer).fill(0);
    for (let at = 0; at < samples.length; at++) {
      const byte = samples[at]!;
      if (bitsPerSample === 8) {
        pixels[at] = colours[byte] ?? colours[1]!;
        continue;
      }
      for (let bit = 0; byte >> bit; bit++) {
        pixels[8 * at + bit] = colours[(byte >> bit) & 1]!;
      }
    }
    this.canvas.getContext('2d')!.putImageData(this.image, 0, 0);
  }
}
