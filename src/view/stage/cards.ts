import { CanvasTexture, type IUniform, LinearFilter, type Texture } from 'three';
import fragmentShader from '../../../shaders/card.frag?raw';
import type { Point, Pose } from '../pose';
import type { Painter } from './painter';
import { QuadBatch } from './quads';

/** The side of one picture on a sheet, in cells. It has room for a special's glow. */
export const FRAME = 1.5;

/** Pieces posed in rows and columns, one `FRAME` apart, to be photographed. */
export interface Sheet {
  readonly columns: number;
  readonly rows: number;
  paint(painter: Painter): void;
}

/** Pieces that face the viewer, drawn from a sheet with two triangles rather than two thousand. */
export class CardBatch extends QuadBatch {
  private readonly texture: IUniform<Texture | null>;
  private size = { columns: 1, rows: 1 };

  constructor(layer: number, ceiling: IUniform<number>) {
    const sheet = { value: null };
    super(fragmentShader, { ceiling, sheet }, layer);
    this.texture = sheet;
  }

  useSheet(sheet: Sheet, picture: HTMLCanvasElement): void {
    if (this.texture.value?.image === picture) return;
    this.size = sheet;
    this.texture.value?.dispose();
    const options = { premultiplyAlpha: true, generateMipmaps: false, minFilter: LinearFilter };
    this.texture.value = Object.assign(new CanvasTexture(picture), options);
  }

  /** Empty pixels cost as much as full ones, so only a square of `side` cells is cut out. */
  add(place: Point, side: number, { x, y, scale, squash, roll, flash, opacity }: Pose): void {
    const { columns, rows } = this.size;
    const reach = side / FRAME / 2;
    this.addQuad(
      { x, y, width: side * scale * squash, height: (side * scale) / squash, angle: roll },
      [(place.x + 0.5) / columns, 1 - (place.y + 0.5) / rows, reach / columns, reach / rows, 0],
      [flash, 0, 0],
      opacity,
    );
  }
}
