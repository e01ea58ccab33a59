import { COMMON_GOALS } from '../../game/goals';
import { EMPTY, HOLE, type Piece } from '../../game/grid';
import { KINDS, LETTERS } from '../../game/kinds';
import type { Mechanic } from '../../game/mechanic';
import { describePiece, makePiece, PARTS, recipeOf, signOf, variantsOf } from '../../game/notation';
import { nameOfVariant, type Part, type Recipe, type Variant, variant } from '../../game/parts';
import { refusalsOf } from '../../game/refusal';
import type { Words } from '../../language/language';
import type { BrushSetting, BrushValues } from '../../view/drawing';
import { lookOf } from '../../view/looks';
import { ANY_TAFFY, type Contents, changeCells, contentsOf, plainOf } from '../draft/draft';
import { allowing } from '../draft/settings';
import { t } from '../messages/paint';
import { asLabel } from '../names';
import type { Brush } from './brush';

// Brushes for what stands in a cell or lies under it. They follow from the parts, by their roles.

/** A part with more variants than this has one brush, with a number to set. */
const MOST_BRUSHES = 4;
const USUAL_NUMBER = 9;
const HEIGHTS = { undealt: 0, ground: 1, occupant: 2, attachment: 3 };

const isAttached = ({ part }: Variant): boolean => part.role === 'attachment';

function bareOf(piece: Piece): Recipe {
  const { kind, variants } = recipeOf(piece);
  return { kind, variants: variants.filter((each) => !isAttached(each)) };
}

const fits = ({ part, value }: Variant, bearer: Recipe): boolean =>
  refusalsOf(() => part.check?.(value, bearer, '')).length === 0;

/** With those of the attachments that it can bear, in the order in which they are written. */
function bearing(bare: Recipe, attachments: readonly Variant[]): Piece {
  const borne = attachments
    .filter((each) => isAttached(each) && fits(each, bare))
    .sort((a, b) => PARTS.indexOf(a.part) - PARTS.indexOf(b.part));
  return makePiece({ ...bare, variants: [...bare.variants, ...borne] });
}

const replacing =
  (bare: Piece) =>
  ([piece, ground]: Contents): Contents => [
    bearing(recipeOf(bare), recipeOf(piece).variants),
    ground,
  ];

function occupantBrush(bare: Piece, name: Words, prompt: Words, puzzlePrompt?: Words): Brush {
  return {
    name,
    prompt,
    puzzlePrompt,
    settings: [],
    height: HEIGHTS[bare === ANY_TAFFY ? 'undealt' : 'occupant'],
    picture: () => ({ piece: bare }),
    paint: (draft, cells) => changeCells(draft, cells, replacing(bare)),
    lift: (draft, cell) => changeCells(draft, [cell], replacing(plainOf(draft))),
    pick: (draft, cell) => (makePiece(bareOf(draft.layout.pieces[cell])) === bare ? {} : null),
  };
}

const COLOUR: BrushSetting = {
  key: 'colour',
  label: t.colour,
  initial: KINDS[0].letter,
  choices: COMMON_GOALS.flatMap(({ kind, noun }) => (kind ? [[LETTERS[kind], noun] as const] : [])),
};

function withVariant(added: Variant, { colour }: BrushValues, contents: Contents): Contents {
  const [piece, ground] = contents;
  const { role } = added.part;
  if (role === 'body') return replacing(signOf(added))(contents);
  if (role === 'mark') return replacing(colour + signOf(added))(contents);
  if (piece === HOLE) return contents;
  if (role === 'ground') return [piece, signOf(added)];
  const bare = fits(added, bareOf(piece)) ? bareOf(piece) : recipeOf(ANY_TAFFY);
  const others = recipeOf(piece).variants.filter(({ part }) => part !== added.part);
  return [bearing(bare, [...others, added]), ground];
}

function withoutPart(part: Part, contents: Contents, plain: Piece): Contents {
  const [piece, ground] = contents;
  if (part.role === 'ground') return [piece, EMPTY];
  if (part.role !== 'attachment') return replacing(plain)(contents);
  return [
    bearing(
      bareOf(piece),
      recipeOf(piece).variants.filter((each) => each.part !== part),
    ),
    ground,
  ];
}

/** For one variant of a part, or with a number to set for several. */
function partBrush(mechanic: Mechanic, part: Part, variants: readonly Variant[]): Brush {
  const [least, most] = [variants[0].value, variants[variants.length - 1].value];
  const initial = Math.min(most, Math.max(least, USUAL_NUMBER));
  const chosen = ({ number = least }: BrushValues): Variant => variant(part, Number(number));
  const look = lookOf(mechanic.name);
  return {
    name: () => (least === most ? asLabel(nameOfVariant(variants[0])) : (look?.help?.name() ?? '')),
    prompt: () => look?.help?.effect() ?? '',
    settings: [
      ...(part.role === 'mark' ? [COLOUR] : []),
      ...(least < most ? [{ key: 'number', label: t.length, initial, least, most }] : []),
    ],
    height: HEIGHTS[part.role === 'ground' || part.role === 'attachment' ? part.role : 'occupant'],
    goal: mechanic.special ? undefined : mechanic.goal,
    picture(values) {
      const [piece, ground] = withVariant(chosen(values), values, [KINDS[4].letter, EMPTY]);
      return { piece: part.role === 'ground' ? ground : piece };
    },
    paint: (draft, cells, values) =>
      changeCells(allowing(draft, mechanic), cells, (contents) =>
        withVariant(chosen(values), values, contents),
      ),
    lift: (draft, cell) =>
      changeCells(draft, [cell], (contents) => withoutPart(part, contents, plainOf(draft))),
    pick(draft, cell) {
      const [piece, ground] = contentsOf(draft, cell).map(recipeOf);
      const found = [...piece.variants, ...ground.variants].find(
        (each) => each.part === part && each.value >= least && each.value <= most,
      );
      if (!found) return null;
      return { number: found.value, ...(part.role === 'mark' && { colour: LETTERS[piece.kind] }) };
    },
  };
}

export function partBrushesOf(mechanic: Mechanic): Brush[] {
  const { part } = mechanic;
  if (!part) return [];
  const variants = variantsOf(part).filter((each) => fits(each, recipeOf(ANY_TAFFY)));
  const sets = variants.length > MOST_BRUSHES ? [variants] : variants.map((each) => [each]);
  return sets.map((set) => partBrush(mechanic, part, set));
}

const named =
  (piece: Piece): Words =>
  () =>
    asLabel(describePiece(piece));

export const basicBrushes = (): Brush[] => [
  occupantBrush(ANY_TAFFY, named(ANY_TAFFY), t.anyTaffyPrompt),
  occupantBrush(HOLE, named(HOLE), t.holePrompt),
  occupantBrush(EMPTY, t.gap, t.gapPrompt, t.gapPuzzlePrompt),
];

export const colourBrushes = (): Brush[] =>
  KINDS.map(({ letter }) =>
    occupantBrush(letter, named(letter), t.taffyPrompt, t.taffyPuzzlePrompt),
  );
