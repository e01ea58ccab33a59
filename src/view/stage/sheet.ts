import type { Flavour } from '../palette';
import type { Point, Pose } from '../pose';
import type { Painter } from './painter';
import type { Shape } from './solids';

/** The side of one picture on a sheet, in cells. It has room for a special's glow. */
export const FRAME = 1.5;

/** The order of drawing. Meshes are at 0, with flat shadows below them at -2 and sparks above at 1. */
export const LAYERS = {
  floor: -4,
  ground: -3,
  ridges: -2.5,
  taffies: -1,
  over: -0.5,
  fixture: 0.4,
  label: 0.5,
};

export interface Drawing {
  /** Adds its meshes to a frame. */
  paint(painter: Painter, pose: Pose): void;
  /** The side of a square that holds it, in cells. */
  readonly side: number;
}

/** Something that can be drawn as meshes, or as a card: its photograph, cut from a sheet. */
export interface Model extends Drawing {
  readonly sheet: Sheet;
  readonly place: Point;
  /** Moves a label from the middle of its piece. */
  readonly offset?: Point;
}

/** Models posed in rows and columns, one `FRAME` apart, to be photographed together. */
export interface Sheet {
  readonly layer: keyof typeof LAYERS;
  readonly columns: number;
  readonly rows: number;
  readonly models: readonly Model[];
}

const MOST_COLUMNS = 7;

export function createSheet(layer: Sheet['layer'], drawings: readonly Drawing[]): Sheet {
  const columns = Math.min(MOST_COLUMNS, drawings.length);
  const models: Model[] = [];
  const sheet = { layer, columns, rows: Math.ceil(drawings.length / columns), models };
  for (const [index, drawing] of drawings.entries()) {
    models.push({
      ...drawing,
      sheet,
      place: { x: index % columns, y: Math.floor(index / columns) },
    });
  }
  return sheet;
}

/** These are only ever cards: a label must stay on top however its piece turns, and props never turn. */
export const isAlwaysFlat = ({ layer }: Sheet): boolean =>
  layer === 'label' || layer === 'floor' || layer === 'ridges' || layer === 'fixture';

/** Some meshes that fill a cell. */
export const meshes = (...parts: (readonly [Shape, Flavour])[]): Drawing => ({
  side: 1.04,
  paint(painter, pose) {
    for (const [shape, colours] of parts) painter.solids(shape).add(pose, colours);
  },
});
