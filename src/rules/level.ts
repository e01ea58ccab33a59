import { cherriesAtBottom } from './cherries';
import { brittleHits, CHERRY, HOLE, syrupLayers } from './elements';
import { openCells, planFalls, planSlides } from './falls';
import type { Grid } from './grid';
import { MODES, type Rules } from './modes';
import { makeCell, makeColumn } from './notation';
import { KINDS, kindOf } from './piece';
import { Refusal } from './refusal';

/** A colour's place in this list is its kind. */
export const GOALS = [
  'score',
  ...KINDS.map(({ colour }) => colour),
  'syrup',
  'brittle',
  'cherries',
] as const;
export type Goal = (typeof GOALS)[number];

/** The cherries that enter during play. */
export interface CherrySupply {
  readonly more: number;
  readonly columns: readonly number[];
  /** None enters while the board holds this many. */
  readonly atOnce: number;
}

export interface Level {
  /** Its place on the Boardwalk; null for any other level. */
  readonly number: number | null;
  readonly name: string;
  /** One line of advice, shown before play. */
  readonly intro: string;
  readonly kinds: number;
  readonly moveLimit: number;
  readonly stars: readonly number[];
  /** How much of each is wanted: points, taffies, layers of syrup, blocks of brittle, cherries. */
  readonly goals: Readonly<Partial<Record<Goal, number>>>;
  readonly cherries: CherrySupply | null;
  readonly layout: Grid;
}

export const goalsOf = ({ goals }: Level): Goal[] => GOALS.filter((goal) => goal in goals);

export const rulesOf = ({ layout: { rows, cols }, kinds, moveLimit, stars }: Level): Rules => ({
  ...MODES.rush,
  rows,
  cols,
  kinds,
  moveLimit,
  stars,
  target: null,
});

/** How much there is of the things that a goal can want all of. */
export const stockOf = ({
  pieces,
  ground,
}: Grid): Record<'syrup' | 'brittle' | 'cherries', number> => ({
  syrup: ground?.reduce((layers, piece) => layers + syrupLayers(piece), 0) ?? 0,
  brittle: pieces.filter(brittleHits).length,
  cherries: pieces.filter((piece) => piece === CHERRY).length,
});

/** Refuses a level whose parts do not fit together. */
export function checkLevel(level: Level): void {
  if (goalsOf(level).length === 0) throw new Refusal('"goals" is empty, so nothing could win it');
  for (const goal of goalsOf(level)) checkGoal(level, goal);
  const { layout } = level;
  for (const col of level.cherries?.columns ?? []) {
    const isOpen = layout.pieces.some(
      (piece, cell) => cell % layout.cols === col && piece !== HOLE,
    );
    if (!isOpen) throw new Refusal(`cherries enter column ${makeColumn(col)}, which has no cells`);
  }
  const [early] = cherriesAtBottom(layout);
  if (early !== undefined) {
    throw new Refusal(
      `the cherry on ${makeCell(layout, early)} starts at the bottom of its column`,
    );
  }
  const moves = [...planFalls(layout), ...planSlides(layout)];
  const [gap] = [...openCells(layout), ...moves.map(({ to }) => to)];
  if (gap !== undefined) {
    throw new Refusal(`${makeCell(layout, gap)} is a gap, but taffies would fall into it`);
  }
}

function checkGoal({ goals, layout, kinds, cherries }: Level, goal: Goal): void {
  const wanted = goals[goal] ?? 0;
  const kind = GOALS.indexOf(goal);
  if (goal === 'syrup' || goal === 'brittle') {
    if (wanted === 0) throw new Refusal(`the goal "${goal}" is set, but the layout has no ${goal}`);
  } else if (goal === 'cherries') {
    const supply = stockOf(layout).cherries + (cherries?.more ?? 0);
    if (wanted > supply) {
      throw new Refusal(`the goal "cherries" wants ${wanted}, but the level has only ${supply}`);
    }
  } else if (
    kind > kinds &&
    wanted > layout.pieces.filter((piece) => kindOf(piece) === kind).length
  ) {
    throw new Refusal(`the goal "${goal}" cannot be met: with ${kinds} kinds, no ${goal} is dealt`);
  }
}
