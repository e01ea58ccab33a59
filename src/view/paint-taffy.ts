import {
  ACROSS,
  DOWN,
  isTaffy,
  isTied,
  kindOf,
  type Piece,
  PLAIN,
  RAINBOW,
  specialOf,
  untied,
  WRAPPED,
} from '../rules/piece';
import { TAFFY_SHAPES, WRAPPER_SHAPE } from './meshes/shapes';
import { paintElement, ROPE } from './paint-element';
import { blend, CREAM, type Flavour, flavourOf, NIGHT, SUN } from './palette';
import type { Point, Pose } from './pose';
import { FRAME } from './stage/cards';
import type { Painter } from './stage/painter';

const STRIPES: Record<number, Point> = { [ACROSS]: { x: 0, y: 1 }, [DOWN]: { x: 1, y: 0 } };
const SCALE_IN_WRAPPER = 0.78;

/** Below this angle, in radians, a card cannot be told from its mesh. */
const FACING = 0.09;
const MOST_MESHES_AMONG_CARDS = 16;

export function paintShadow(painter: Painter, pose: Pose, strength: number): void {
  const { x, y, z, scale, opacity } = pose;
  painter.under.add({
    figure: 'shadow',
    x: x + 0.03 + z * 0.06,
    y: y + 0.08 + z * 0.12,
    size: scale * 0.98,
    colour: NIGHT,
    opacity: opacity * strength,
  });
}

/** The foil behind a wrapped taffy, which makes it the brightest square on the board. */
function paintPacketBack(painter: Painter, pose: Pose, { tint, shade }: Flavour): void {
  const { x, y, scale, squash, turn, tilt, roll, opacity } = pose;
  const [length, size] = [squash * Math.abs(Math.cos(turn)), Math.abs(Math.cos(tilt)) / squash];
  // Yellow would be lost on pale foil, so it lies on dark.
  const colour = tint[1] > 0.85 ? blend(shade, NIGHT, 0.25) : blend(tint, CREAM, 0.75);
  painter.under.add({ figure: 'glow', x, y, size: scale * 1.5, colour: tint, opacity });
  painter.under.add({
    figure: 'crystal',
    x,
    y,
    length: length * scale,
    size: size * scale,
    angle: roll,
    colour,
    opacity,
  });
  painter.under.add({
    figure: 'shadow',
    x,
    y: y + 0.05,
    size: scale * 0.86,
    colour: blend(shade, NIGHT, 0.3),
    opacity: opacity * 0.8,
  });
}

export const placeOnSheet = (taffy: Piece): Point => ({
  x: kindOf(taffy),
  y: specialOf(taffy) % RAINBOW,
});

/** Anything that a board can hold, as meshes or, where that looks the same and is cheaper, as cards. */
export function paintPiece(painter: Painter, piece: Piece, pose: Pose): void {
  const facing = Math.abs(pose.tilt) < FACING && Math.abs(pose.turn) < FACING && pose.z <= 0;
  const asCard = painter.usesCards && (facing || painter.solidCount >= MOST_MESHES_AMONG_CARDS);
  if (!isTaffy(piece)) {
    paintElement(painter, piece, pose, asCard);
    return;
  }
  const taffy = untied(piece);
  if (asCard)
    painter.cards.add(placeOnSheet(taffy), specialOf(taffy) === PLAIN ? 1.08 : FRAME, pose);
  else paintTaffy(painter, taffy, pose);
  if (isTied(piece)) paintElement(painter, ROPE, pose, asCard);
}

/** One taffy's meshes, with everything that belongs to them: shadow, stripes, wrapper, halo. */
export function paintTaffy(painter: Painter, piece: Piece, pose: Pose, shadow = 0.6): void {
  const special = specialOf(piece);
  const flavour = flavourOf(piece);
  const { x, y, scale, opacity } = pose;

  if (special === WRAPPED) paintPacketBack(painter, pose, flavour);
  else if (special === PLAIN) paintShadow(painter, pose, shadow);
  else if (special === RAINBOW) {
    painter.under.add({ figure: 'rays', x, y, size: scale * 1.42, colour: SUN, opacity });
  } else {
    const size = scale * 1.5;
    painter.under.add({ figure: 'glow', x, y, size, colour: flavour.tint, opacity: opacity * 0.8 });
  }

  const body = painter.solids(TAFFY_SHAPES[kindOf(piece)]);
  if (special === WRAPPED) {
    body.add({ ...pose, scale: scale * SCALE_IN_WRAPPER }, flavour);
    painter.solids(WRAPPER_SHAPE).add(pose, flavour);
  } else body.add(pose, flavour, STRIPES[special]);
}
