import { CanvasTexture, type IUniform, LinearFilter, type Texture } from 'three';
import fragmentShader from '../../../shaders/card.frag?raw';
import type { Pose } from '../pose';
import { QuadBatch } from './quads';
import type { Model, Sheet } from './sheet';
import { FRAME, LAYERS } from './sheet';

const NO_OFFSET = { x: 0, y: 0 };
/** A card that is lifted less than this, in cells, hides its own side. */
const THIN = 0.1;
/** A fixture may stand above the board, where pieces are hidden. */
const NO_CEILING = { value: 1000 };

/** Pieces that face the viewer, drawn from a sheet with two triangles rather than two thousand. */
export class CardBatch extends QuadBatch {
  private readonly texture: IUniform<Texture | null>;

  constructor(
    { layer }: Sheet,
    ceiling: IUniform<number>,
    private readonly lift: IUniform<number>,
  ) {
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
    const quad = {
      x,
      y,
      width: side * scale * squash,
      height: (side * scale) / squash,
      angle: roll,
    };
    const [u, v] = [(place.x + 0.5) / columns, 1 - (place.y + 0.5) / rows];
    const mapping = [u, v, reach / columns, reach / rows, 0] as const;
    const z = LAYERS[sheet.layer] >= LAYERS.taffies ? this.lift.value : 0;
    // Seen at a slant, a card would be paper. A darker copy beneath it makes its side.
    if (z > THIN) this.addQuad({ ...quad, z: z * 0.55 }, mapping, [flash, 0.36, 0], opacity);
    this.addQuad({ ...quad, z }, mapping, [flash, 0, 0], opacity);
  }
}
