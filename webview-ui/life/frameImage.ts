import type { Frame } from '../../src/games/life/tree/frame';

/** A frame as pixels, one for each sample. It is decoded again only when it has changed. */
export class FrameImage {
  readonly canvas = new OffscreenCanvas(1, 1);
  pixels = new Uint32Array(1);
  private image = new ImageData(1, 1);
  private decoded: { frame: Frame; colours: Uint32Array } | undefined;

  /** `colours` are by state, or by shade if the samples' `shades` are given. */
  show(frame: Frame, colours: Uint32Array, shades?: Uint8Array): void {
    if (this.decoded?.frame === frame && this.decoded.colours === colours) {
      return;
    }
    const { columns, rows, samples, bitsPerSample } = frame;
    if (this.image.width !== columns || this.image.height !== rows) {
      this.image = new ImageData(columns, rows);
      this.pixels = new Uint32Array(this.image.data.buffer);
      this.canvas.width = columns;
      this.canvas.height = rows;
    }
    this.pixels.fill(0);
    if (shades || bitsPerSample === 8) {
      this.decodeBytes(shades ?? samples, colours);
    } else {
      this.decodeBits(samples, colours[1]!);
    }
    this.canvas.getContext('2d')!.putImageData(this.image, 0, 0);
    this.decoded = { frame, colours };
  }

  private decodeBytes(bytes: Uint8Array, colours: Uint32Array): void {
    const { pixels } = this;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let four = 0; four < pixels.length; four += 4) {
      if (four + 4 > bytes.length || view.getUint32(four) !== 0) {
        for (let at = four; at < four + 4 && at < pixels.length; at++) {
          pixels[at] = colours[bytes[at]!] ?? colours[1]!;
        }
      }
    }
  }

  private decodeBits(bytes: Uint8Array, colour: number): void {
    const { pixels } = this;
    for (let at = 0; at < bytes.length; at++) {
      for (let bit = 0, byte = bytes[at]!; byte >> bit; bit++) {
        pixels[8 * at + bit] = (byte >> bit) & 1 ? colour : 0;
      }
    }
  }
}
