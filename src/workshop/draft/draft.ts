import { makeLayout } from '../../game/board-text';
import { isObject, readFields } from '../../game/fields';
import {
  type Cell,
  cellAt,
  EMPTY,
  type Grid,
  HOLE,
  isInside,
  type Piece,
  type Size,
} from '../../game/grid';
import { LETTERS, UNDEALT } from '../../game/kinds';
import { GOALS } from '../../game/lay-out';
import { type Level, MOST_MOVES } from '../../game/level';
import { makePiece, recipeOf } from '../../game/notation';
import { refusals } from '../../game/refusal';
import {
  basicsOf,
  DEFAULT_KINDS,
  defaultStars,
  type LevelFile,
  levelFile,
  MECHANIC_FIELDS,
  writeLevel,
} from '../../replay/formats/level-file';
import { REFUSE_FILE } from '../../replay/formats/refusals';
import { formatLevelFile } from '../../replay/formats/write-file';
import { t } from '../messages/levels';

/** A level being made. Each field is sound by itself, but they need not fit together. */
export interface Draft
  extends Pick<Level, 'name' | 'intro' | 'puzzle' | 'kinds' | 'moveLimit' | 'stars'> {
  readonly goals: LevelFile['goals'];
  /** The mechanics' own fields, as the file has them. */
  readonly fields: Readonly<Record<string, unknown>>;
  readonly layout: Required<Grid>;
}

/** A taffy that the seed deals. */
export const ANY_TAFFY: Piece = LETTERS[UNDEALT];

/** What a cell holds when nothing has been painted on it. */
export const plainOf = ({ puzzle }: Draft): Piece => (puzzle ? EMPTY : ANY_TAFFY);

/** Far more than any level needs, and little enough to store at each key. */
export const MOST_CHARACTERS = 20_000;

const REFUSE = refusals({
  draftTooLong: () => t.tooLong({ most: MOST_CHARACTERS }),
});

export function readDraft(data: unknown): Draft {
  if (isObject(data) && 'mode' in data) throw REFUSE_FILE.gameNotLevel();
  const file: LevelFile = readFields(levelFile, data);
  if (JSON.stringify(file).length > MOST_CHARACTERS) throw REFUSE.draftTooLong();
  const { number: _, layout, ...basics } = basicsOf(file);
  return {
    ...basics,
    goals: file.goals,
    fields: Object.fromEntries(MECHANIC_FIELDS.map(({ key }) => [key, file[key]])),
    layout: { ...layout, ground: layout.ground ?? layout.pieces.map(() => EMPTY) },
  };
}

export const draftOf = (level: Level): Draft => readDraft(writeLevel(level));

export const blankDraft = (): Draft =>
  readDraft({
    kinds: 5,
    moveLimit: 20,
    goals: { score: 3000 },
    layout: Array(8).fill('. . . . . . . .'),
  });

export const UNTITLED_PUZZLE = 'Untitled puzzle';

export const blankPuzzle = (): Draft =>
  readDraft({
    name: UNTITLED_PUZZLE,
    puzzle: true,
    goals: { taffies: 'all' },
    layout: Array(5).fill('0 0 0 0 0 0'),
  });

export function fileOf({
  name,
  intro,
  puzzle,
  kinds,
  moveLimit,
  stars,
  goals,
  fields,
  layout,
}: Draft): LevelFile {
  const wanted = GOALS.flatMap(({ name }) => (goals[name] ? [[name, goals[name]]] : []));
  return {
    name,
    ...(intro && { intro }),
    ...(puzzle && { puzzle }),
    kinds,
    moveLimit,
    stars: [...stars],
    goals: Object.fromEntries(wanted),
    ...Object.fromEntries(
      MECHANIC_FIELDS.flatMap(({ key }) => (fields[key] ? [[key, fields[key]]] : [])),
    ),
    layout: makeLayout(layout),
  };
}

export const hasDefaultStars = ({ stars, moveLimit }: Draft): boolean =>
  String(stars) === String(defaultStars(moveLimit));

/** A puzzle has no use for some fields, so its text has them only if a level would miss them. */
export function textOf(draft: Draft): string {
  const file: Partial<LevelFile> = fileOf(draft);
  if (draft.puzzle) {
    if (draft.kinds === DEFAULT_KINDS) delete file.kinds;
    if (draft.moveLimit === MOST_MOVES) delete file.moveLimit;
    if (hasDefaultStars(draft)) delete file.stars;
  }
  return formatLevelFile(file);
}

export const withField = (draft: Draft, key: string, raw: unknown): Draft => ({
  ...draft,
  fields: { ...draft.fields, [key]: raw },
});

/** What stands in a cell, and what lies under it. */
export type Contents = readonly [piece: Piece, ground: Piece];

export const contentsOf = ({ layout }: Draft, cell: Cell): Contents => [
  layout.pieces[cell],
  layout.ground[cell],
];

export function changeCells(
  draft: Draft,
  cells: readonly Cell[],
  change: (contents: Contents) => Contents,
): Draft {
  const [pieces, ground] = [[...draft.layout.pieces], [...draft.layout.ground]];
  for (const cell of cells) {
    [pieces[cell], ground[cell]] = change(contentsOf(draft, cell));
    if (pieces[cell] === HOLE) ground[cell] = EMPTY;
  }
  return { ...draft, layout: { ...draft.layout, pieces, ground } };
}

/** The layout at another size, moved `down` by so many rows. Columns come and go on the right. */
export function resizeLayout(draft: Draft, { rows, cols }: Size, down: number): Required<Grid> {
  const { layout } = draft;
  const layer = (old: readonly Piece[], fresh: Piece): Piece[] =>
    Array.from({ length: rows * cols }, (_, cell) => {
      const [row, col] = [Math.floor(cell / cols) - down, cell % cols];
      return isInside(layout, row, col) ? old[cellAt(layout, row, col)] : fresh;
    });
  return {
    rows,
    cols,
    pieces: layer(layout.pieces, plainOf(draft)),
    ground: layer(layout.ground, EMPTY),
  };
}

/** The layout with a stand-in for each taffy still to be dealt. Each depends only on its cell, so painting stirs none. */
export function previewOf({ layout, kinds }: Draft): Required<Grid> {
  const pieces = layout.pieces.map((piece, cell) => {
    const recipe = recipeOf(piece);
    const [row, col] = [Math.floor(cell / layout.cols), cell % layout.cols];
    const kind = 1 + ((col + 2 * row) % kinds);
    return recipe.kind === UNDEALT ? makePiece({ ...recipe, kind }) : piece;
  });
  return { ...layout, pieces };
}
