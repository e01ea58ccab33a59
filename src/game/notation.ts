import type { Component } from '../ecs/component';
import { inEnglish } from '../language/language';
import { type Cell, EMPTY, type Grid, type Piece } from './grid';
import { KINDS, LETTERS, NO_KIND, type TaffyKind, UNDEALT } from './kinds';
import { MECHANICS } from './mechanics';
import { t } from './messages/pieces';
import { describeRecipe, HOLE_PART, type Part, type Recipe, type Variant, variant } from './parts';
import { recipeHas } from './pieces';
import { REFUSE } from './refusals';

// Between a piece's sign and its recipe. No sign is known here: they all come from the parts.

export const PARTS: readonly Part[] = [HOLE_PART, ...MECHANICS.flatMap(({ part }) => part ?? [])];

export const partsOfRole = (role: Part['role']): Part[] =>
  PARTS.filter((part) => part.role === role);

export const variantsOf = (part: Part): Variant[] =>
  Object.keys(part.signs).map((value) => variant(part, Number(value)));

export const signOf = ({ part, value }: Variant): string => part.signs[value];

export const makePiece = ({ kind, variants }: Recipe): Piece =>
  LETTERS[kind] + variants.map(signOf).join('') || EMPTY;

/** Every piece without attachments, by its sign. */
export const BARE_PIECES: ReadonlyMap<Piece, Recipe> = new Map(
  [
    { kind: NO_KIND, variants: [] },
    { kind: UNDEALT, variants: [] },
    ...KINDS.flatMap((_, index) =>
      [[], ...partsOfRole('mark').flatMap(variantsOf)].map((mark) => ({
        kind: index + 1,
        variants: [mark].flat(),
      })),
    ),
    ...[...partsOfRole('body'), ...partsOfRole('ground')]
      .flatMap(variantsOf)
      .map((body) => ({ kind: NO_KIND, variants: [body] })),
  ].map((recipe) => [makePiece(recipe), recipe]),
);

const BY_SIGN = new Map(PARTS.flatMap(variantsOf).map((each) => [signOf(each), each]));
const LONGEST_SIGN = Math.max(...[...BY_SIGN.keys()].map(({ length }) => length));

/** Takes the signs of these parts off the end of a text, and returns them with what is left. */
export function stripParts(text: string, parts: readonly Part[]): [string, Variant[]] {
  const found: Variant[] = [];
  let rest = text;
  for (const part of parts.toReversed()) {
    for (let length = Math.min(rest.length, LONGEST_SIGN); length > 0; length--) {
      const match = BY_SIGN.get(rest.slice(-length));
      if (match?.part !== part) continue;
      found.unshift(match);
      rest = rest.slice(0, -length);
      break;
    }
  }
  return [rest, found];
}

const recipes = new Map(BARE_PIECES);

/** Reads any piece that the game itself has written. */
export function recipeOf(piece: Piece): Recipe {
  const known = recipes.get(piece);
  if (known) return known;
  const [sign, attachments] = stripParts(piece, partsOfRole('attachment'));
  const bare = BARE_PIECES.get(sign);
  if (!bare) throw new Error(`No piece has the sign ${piece}`);
  const recipe = { kind: bare.kind, variants: [...bare.variants, ...attachments] };
  recipes.set(piece, recipe);
  return recipe;
}

/** Whether the entity that a sign stands for has a component. */
export const pieceHas = (piece: Piece, component: Component): boolean =>
  recipeHas(recipeOf(piece), component);

/** In the player's language. */
export const describePiece = (piece: Piece): string => describeRecipe(recipeOf(piece));

/** For the inspector and the descriptions of events. */
export const pieceInEnglish = (piece: Piece): string => inEnglish(() => describePiece(piece));

/** What stands in a cell, and what lies under it. */
export function describeCell({ pieces, ground }: Grid, cell: Cell): string {
  const under = ground?.[cell] ?? EMPTY;
  const piece = describePiece(pieces[cell]);
  return under === EMPTY ? piece : t.onGround({ piece, ground: describePiece(under) });
}

export const makeKinds = (kinds: readonly TaffyKind[]): string =>
  kinds.map((kind) => LETTERS[kind]).join('');

export const parseKinds = (text: string): TaffyKind[] =>
  [...text.replace(/\s/g, '')].map(parseKind);

export function parseKind(text: string): TaffyKind {
  const kind = KINDS.findIndex(({ letter }) => letter === text.toUpperCase()) + 1;
  if (kind) return kind;
  throw REFUSE.notAKind({ text, letters: KINDS.map(({ letter }) => letter).join(', ') });
}
