import { CanvasTexture, type IUniform, LinearFilter, type Texture } from 'three';
import fragmentShader from '../../../shaders/card.frag?raw';
import type { Pose } from '../pose';
import { QuadBatch } from './quads';
import type { Model, Sheet } from './sheet';
import { FRAME, LAYERS } from './sheet';

const NO_OFFSET = { x: 0, y: 0 };
/** A fixture may stand above the board, where pieces are hidden. */
const NO_CEILING = { value: 1000 };

/** Pieces that face the viewer, drawn from a sheet with two triangles rather than two thousand. */
export class CardBatch extends QuadBatch {
  private readonly texture: IUniform<Texture | null>;

  constructor({ layer }: Sheet, ceiling: IUniform<number>) {
    const sheet = { value: null };
    super(
      fragmentShader,
      { ceiling: layer === 'fixture' ? NO_CEILING : ceiling, sheet },
      LAYERS[layer],
    );
    this.texture = sheet;
  }

  usePicture(picture: HTMLCanvasElement): void {
    if (this.texture.value?.image === picture) return;
    this.texture.value?.dispose();
    const options = { premultiplyAlpha: true, generateMipmaps: false, minFilter: LinearFilter };
    this.texture.value = Object.assign(new CanvasTexture(picture), options);
  }

  /** Empty pixels cost as much as full ones, so only a square of `side` cells is cut out. */
  add({ sheet, place, side, offset = NO_OFFSET }: Model, pose: Pose): void {
    const { columns, rows } = sheet;
    const { scale, squash, flash, opacity } = pose;
    const [x, y] = [pose.x + offset.x * scale * squash, pose.y + (offset.y * scale) / squash];
    const roll = sheet.layer === 'label' ? 0 : pose.roll;
    const reach = side / FRAME / 2;
    this.addQuad(
      { x, y, width: side * scale * squash, height: (side * scale) / squash, angle: roll },
      [(place.x + 0.5) / columns, 1 - (place.y + 0.5) / rows, reach / columns, reach / rows, 0],
      [flash, 0, 0],
      opacity,
    );
  }
}
