export type Format = 'video' | 'gif' | 'picture';
export type Shape = 'square' | 'upright';

/** Frames are laid out in units, so many across. */
export const WIDTH = 720;
export const HEIGHTS: Record<Shape, number> = { square: 720, upright: 1280 };

interface FormatFacts {
  /** In pixels. */
  readonly width: number;
  /** Frames a second. */
  readonly rate: number;
  /** The most seconds. */
  readonly limit: number;
}

export const FORMATS: Record<Format, FormatFacts> = {
  video: { width: 720, rate: 30, limit: 60 },
  gif: { width: 450, rate: 20, limit: 30 },
  picture: { width: 1080, rate: 0, limit: 0 },
};

export function sizeOf(format: Format, shape: Shape): { width: number; height: number } {
  const { width } = FORMATS[format];
  return { width, height: (width * HEIGHTS[shape]) / WIDTH };
}
