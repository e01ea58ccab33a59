/** The part of the library that is used here. It has no types of its own. */
declare module 'gifenc/dist/gifenc.esm.js' {
  type Pixels = Uint8Array | Uint8ClampedArray;
  interface FrameOptions {
    palette?: number[][];
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }
  export function quantize(pixels: Pixels, colours: number): number[][];
  export function applyPalette(pixels: Pixels, palette: number[][]): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
}
