import { Clearable, Special } from '../game/components';
import type { Piece } from '../game/grid';
import { UNDEALT } from '../game/kinds';
import { BARE_PIECES, makePiece, pieceHas, recipeOf } from '../game/notation';
import { elementLookOf, specialLookOf } from './looks';
import { shapeOfTaffy } from './meshes/shapes';
import { flavourOf, NIGHT } from './palette';
import type { Pose } from './pose';
import type { Painter } from './stage/painter';
import type { Model, Sheet } from './stage/sheet';
import { createSheet, FRAME, isAlwaysFlat } from './stage/sheet';

/** Below this angle, in radians, a card cannot be told from its mesh. */
const FACING = 0.09;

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

/** One taffy's meshes, with everything that belongs to them: shadow, stripes, wrapper, halo. */
export function paintTaffy(painter: Painter, piece: Piece, pose: Pose, shadow = 0.6): void {
  const special = specialLookOf(piece);
  if (special) special.paint(painter, piece, pose);
  else {
    paintShadow(painter, pose, shadow);
    painter.solids(shapeOfTaffy(piece)).add(pose, flavourOf(piece));
  }
}

/** Those that come with the page. Any other is drawn whole by its own look. */
const TAFFIES = [...BARE_PIECES]
  .filter(([piece, { kind }]) => kind !== UNDEALT && pieceHas(piece, Clearable))
  .filter(([piece]) => !pieceHas(piece, Special) || specialLookOf(piece))
  .map(([piece]) => piece);

export const TAFFY_SHEET: Sheet = createSheet(
  'taffies',
  TAFFIES.map((piece) => ({
    paint: (painter, pose) => paintTaffy(painter, piece, pose),
    side: pieceHas(piece, Special) ? FRAME : 1.08,
  })),
);

const known = new Map<Piece, readonly Model[]>();

/** What a piece is drawn with, from the bottom up. The looks of its mechanics must have been loaded. */
export function modelsOf(piece: Piece): readonly Model[] {
  const models = known.get(piece) ?? findModels(piece);
  known.set(piece, models);
  return models;
}

function findModels(piece: Piece): Model[] {
  const { kind, variants } = recipeOf(piece);
  const bare = makePiece({
    kind,
    variants: variants.filter(({ part }) => part.role !== 'attachment'),
  });
  const taffy = TAFFY_SHEET.models[TAFFIES.indexOf(bare)];
  const others = variants.flatMap(
    ({ part, value }) => elementLookOf(part)?.modelsOf?.(value, kind) ?? [],
  );
  return taffy ? [taffy, ...others] : others;
}

/** Anything that a board can hold, as meshes or, where that looks the same and is cheaper, as cards. */
export const paintPiece = (painter: Painter, piece: Piece, pose: Pose): void =>
  paintModels(painter, modelsOf(piece), pose);

export function paintModels(painter: Painter, models: readonly Model[], pose: Pose): void {
  const facing = Math.abs(pose.tilt) < FACING && Math.abs(pose.turn) < FACING && pose.z <= 0;
  const asCard =
    painter.usesCards && (facing || painter.solidCount >= painter.mostMeshesAmongCards);
  for (const model of models) {
    if (asCard || isAlwaysFlat(model.sheet)) painter.cards(model.sheet).add(model, pose);
    else model.paint(painter, pose);
  }
}
