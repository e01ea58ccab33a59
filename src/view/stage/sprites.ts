import type { IUniform } from 'three';
import fragmentShader from '../../../shaders/sprite.frag?raw';
import type { Colour } from '../palette';
import { QuadBatch } from './quads';

/** In the order of `figure` in sprite.frag. */
const FIGURES = [
  'shadow',
  'glow',
  'crystal',
  'sparkle',
  'ring',
  'beam',
  'frame',
  'rays',
  'plate',
  'thread',
] as const;

export interface Sprite {
  readonly figure: (typeof FIGURES)[number];
  readonly x: number;
  readonly y: number;
  readonly size: number;
  /** Its extent along `angle`, if that differs from `size`. */
  readonly length?: number;
  readonly angle?: number;
  readonly colour: Colour;
  readonly opacity: number;
}

/** One layer of shadows, lights and sparks. */
export class SpriteBatch extends QuadBatch {
  constructor(layer: number, ceiling: IUniform<number>) {
    super(fragmentShader, { ceiling }, layer);
  }

  add({ figure, x, y, size, length = size, angle = 0, colour, opacity }: Sprite): void {
    const quad = { x, y, width: length, height: size, angle };
    this.addQuad(quad, [0, 0, 1, 1, FIGURES.indexOf(figure)], colour, opacity);
  }
}
