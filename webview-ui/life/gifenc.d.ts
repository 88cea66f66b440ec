// The part of gifenc that Recess uses. It comes without types.
declare module 'gifenc' {
  type Colours = number[][];

  export function quantize(rgba: Uint8ClampedArray, mostColours: number): Colours;
  export function applyPalette(rgba: Uint8ClampedArray, palette: Colours): Uint8Array;
  export function GIFEncoder(): {
    /** The delay is in milliseconds. */
    writeFrame(
      indexed: Uint8Array,
      width: number,
      height: number,
      options: { palette: Colours; delay: number },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
