import { CanvasTexture, type IUniform, LinearFilter, type Texture } from 'three';
import fragmentShader from '../../../shaders/card.frag?raw';
import { kindOf, type Piece, PLAIN, RAINBOW, specialOf } from '../../rules/piece';
import type { Point, Pose } from '../pose';
import { QuadBatch } from './quads';

/** A photograph of every piece: a column for each kind, a row for each special. */
export const SHEET = {
  columns: 7,
  rows: 4,
  /** The side of one picture, in cells. It has room for a special's glow. */
  frame: 1.5,
};

export const placeOnSheet = (piece: Piece): Point => ({
  x: kindOf(piece),
  y: specialOf(piece) % RAINBOW,
});

/** Taffies that face the viewer, drawn from the sheet with two triangles rather than two thousand. */
export class CardBatch extends QuadBatch {
  private readonly sheet: IUniform<Texture | null>;

  constructor(layer: number, ceiling: IUniform<number>) {
    const sheet = { value: null };
    super(fragmentShader, { ceiling, sheet }, layer);
    this.sheet = sheet;
  }

  useSheet(picture: HTMLCanvasElement): void {
    if (this.sheet.value?.image === picture) return;
    this.sheet.value?.dispose();
    const options = { premultiplyAlpha: true, generateMipmaps: false, minFilter: LinearFilter };
    this.sheet.value = Object.assign(new CanvasTexture(picture), options);
  }

  add(piece: Piece, { x, y, scale, squash, roll, flash, opacity }: Pose): void {
    const { columns, rows, frame } = SHEET;
    // Empty pixels cost as much as full ones, so a plain taffy is cut out closely.
    const side = specialOf(piece) === PLAIN ? 1.08 : frame;
    const place = placeOnSheet(piece);
    const reach = side / frame / 2;
    this.addQuad(
      { x, y, width: side * scale * squash, height: (side * scale) / squash, angle: roll },
      [(place.x + 0.5) / columns, 1 - (place.y + 0.5) / rows, reach / columns, reach / rows, 0],
      [flash, 0, 0],
      opacity,
    );
  }
}
