import { BRITTLE, CHERRY, FUDGE, isGround, SYRUP } from '../rules/elements';
import type { Piece } from '../rules/piece';
import { BRITTLE_PEANUTS, BRITTLE_SLABS } from './meshes/brittle';
import { CHERRY_BERRIES, CHERRY_STALKS } from './meshes/cherry';
import { FUDGE_BLOCK, SYRUP_PUDDLES } from './meshes/poured';
import { TANGLE_ROPES } from './meshes/rope';
import { type Flavour, flavour } from './palette';
import type { Pose } from './pose';
import type { Painter } from './stage/painter';
import type { Shape } from './stage/solids';

/** Stands for the rope of a tangled taffy, which has no piece of its own. */
export const ROPE: Piece = -1;

const PEANUT = flavour(0xffedc4, 0xc79553);

/** The meshes of each element, the main one first. A hole has none. */
const PARTS = new Map<Piece, readonly (readonly [Shape, Flavour])[]>([
  [
    CHERRY,
    [
      [CHERRY_BERRIES, flavour(0xff4a5e, 0xa80c30)],
      [CHERRY_STALKS, flavour(0x9be04a, 0x3c8a1c)],
    ],
  ],
  [FUDGE, [[FUDGE_BLOCK, flavour(0x7d4528, 0x2b120a)]]],
  [
    BRITTLE[1],
    [
      [BRITTLE_SLABS[0], flavour(0xf2c47a, 0xa86a22)],
      [BRITTLE_PEANUTS[0], PEANUT],
    ],
  ],
  [
    BRITTLE[2],
    [
      [BRITTLE_SLABS[1], flavour(0xdc9c42, 0x874510)],
      [BRITTLE_PEANUTS[1], PEANUT],
    ],
  ],
  [
    BRITTLE[3],
    [
      [BRITTLE_SLABS[2], flavour(0xbd7022, 0x632b08)],
      [BRITTLE_PEANUTS[2], PEANUT],
    ],
  ],
  [SYRUP[1], [[SYRUP_PUDDLES[0], flavour(0xcb7bb0, 0x7d3274)]]],
  [SYRUP[2], [[SYRUP_PUDDLES[1], flavour(0xffd9ea, 0xe070a8)]]],
  [ROPE, [[TANGLE_ROPES, flavour(0x6f5a85, 0x0d0714)]]],
]);

/** In the order of their places on the sheet of photographs. */
export const DRAWN_ELEMENTS: readonly Piece[] = [...PARTS.keys()];

export const elementFlavour = (element: Piece): Flavour | undefined => PARTS.get(element)?.[0][1];

export function paintElement(painter: Painter, element: Piece, pose: Pose, asCard: boolean): void {
  const place = DRAWN_ELEMENTS.indexOf(element);
  if (place < 0) return;
  if (asCard)
    (isGround(element) ? painter.groundCards : painter.elementCards).add(
      { x: place, y: 0 },
      1.04,
      pose,
    );
  else
    for (const [shape, colours] of PARTS.get(element) ?? [])
      painter.solids(shape).add(pose, colours);
}
