import { Ground, Hole } from '../../game/components';
import type { Piece } from '../../game/grid';
import { makePiece, pieceHas, recipeOf } from '../../game/notation';
import type { Ruleset } from '../../game/ruleset';
import { elementLookOf } from '../../view/looks';
import type { Actor } from '../../view/motion/animation';
import { modelsOf } from '../../view/paint-piece';
import type { Painter } from '../../view/stage/painter';
import { isAlwaysFlat, type Model } from '../../view/stage/sheet';
import type { Angles, Orbit } from './orbit';

/** Ground and occupants are entities. Ties, such as a tangle, are components of the occupant below. */
export type Layer = 'Ground' | 'Occupants' | 'Ties';

/** Those that a game can have, from the bottom up. */
export function layersOf({ parts }: Ruleset): Layer[] {
  const has = (role: string): boolean => parts.some((part) => part.role === role);
  return [
    ...(has('ground') ? ['Ground' as const] : []),
    'Occupants',
    ...(has('attachment') ? ['Ties' as const] : []),
  ];
}

/** A piece's models, by the layer that each belongs in. */
export function splitPiece(piece: Piece): [Layer, readonly Model[]][] {
  if (pieceHas(piece, Hole)) return [];
  if (pieceHas(piece, Ground)) return [['Ground', modelsOf(piece)]];
  const { kind, variants } = recipeOf(piece);
  const ties = variants.filter(({ part }) => part.role === 'attachment');
  const bare = modelsOf(
    makePiece({ kind, variants: variants.filter((each) => !ties.includes(each)) }),
  );
  if (ties.length === 0) return [['Occupants', bare]];
  return [
    ['Occupants', bare],
    ['Ties', ties.flatMap(({ part, value }) => elementLookOf(part)?.modelsOf?.(value, kind) ?? [])],
  ];
}

export function paintStack(
  painter: Painter,
  actors: readonly Actor[],
  layers: Layer[],
  orbit: Orbit,
  { tilt, spin }: Angles,
): void {
  for (const { piece, pose } of actors) {
    if (pose.y < -1.05 || pose.scale <= 0) continue;
    for (const [layer, models] of splitPiece(piece)) {
      const at = orbit.place(pose.x, pose.y, layers.indexOf(layer));
      const turned = {
        ...pose,
        ...at,
        scale: pose.scale * orbit.scale,
        squash: 1,
        tilt: -tilt,
        turn: 0,
        roll: spin,
      };
      for (const model of models) {
        if (!isAlwaysFlat(model.sheet)) model.paint(painter, turned);
        else
          painter
            .cards(model.sheet)
            .add(model, { ...turned, ...orbit.project(pose.x, pose.y, layers.indexOf(layer)) });
      }
    }
  }
  // Shadows and glows are flat, and would lie on the screen instead of on a layer.
  painter.under.clear();
  painter.over.clear();
}
