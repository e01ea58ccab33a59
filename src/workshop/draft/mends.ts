import { parseCell } from '../../game/cell-names';
import { deal } from '../../game/deal';
import { planFalls } from '../../game/falls';
import { type Cell, EMPTY } from '../../game/grid';
import { type Level, sketchLevel } from '../../game/level';
import type { Mechanic } from '../../game/mechanic';
import { MECHANICS } from '../../game/mechanics';
import { makePiece, pieceHas, recipeOf } from '../../game/notation';
import { openStream } from '../../game/random';
import type { Warning } from '../../game/warnings';
import type { Words } from '../../language/language';
import { t } from '../messages/faults';
import { type Checked, chanceNamedBy, levelOf } from './check';
import { ANY_TAFFY, changeCells, type Draft, withField } from './draft';
import { withGoal } from './settings';

/** One tap that puts a fault right. */
export interface Mend {
  readonly label: Words;
  readonly apply: () => Draft;
}

function dropped(draft: Draft, level: Level): Draft {
  const pieces = [...draft.layout.pieces];
  for (const { from, to } of planFalls(sketchLevel(level)))
    [pieces[to], pieces[from]] = [pieces[from], EMPTY];
  return { ...draft, layout: { ...draft.layout, pieces } };
}

/** As a game would deal them, so that they make no run. */
function coloured(draft: Draft, level: Level, cells: readonly Cell[]): Draft {
  const world = sketchLevel(level);
  deal(world, cells, openStream('0', 'deal'));
  const pieces = draft.layout.pieces.map((piece, cell) =>
    cells.includes(cell) ? makePiece({ ...recipeOf(piece), kind: world.board.kinds[cell] }) : piece,
  );
  return { ...draft, layout: { ...draft.layout, pieces } };
}

/** A mechanic's field goes, and if it is still one of chance after that, its pieces and its goal too. */
function without(draft: Draft, { chanceIn, levelField, part, goal }: Mechanic): Draft {
  const bare = levelField ? withField(draft, levelField.key, undefined) : draft;
  if (!part || !chanceIn?.(levelOf(bare))) return bare;
  const { pieces } = bare.layout;
  const cells = [...pieces.keys()].filter((cell) => pieceHas(pieces[cell], part.component));
  const cleared = changeCells(bare, cells, ([, ground]) => [EMPTY, ground]);
  return goal ? withGoal(cleared, goal.name) : cleared;
}

export function mendOf(draft: Draft, { level }: Checked, fault: Warning): Mend | null {
  const { code, place } = fault;
  const cells = (place.cells ?? []).map((name) => parseCell(draft.layout, name));
  const [field, goal] = place.field ?? [];
  if (code === 'floats') return { label: t.drop, apply: () => dropped(draft, level) };
  if (code === 'undealtInPuzzle')
    return { label: t.colour, apply: () => coloured(draft, level, cells) };
  if (code === 'gapWouldFill')
    return {
      label: t.fill,
      apply: () => changeCells(draft, cells, ([, ground]) => [ANY_TAFFY, ground]),
    };
  const what = chanceNamedBy(fault);
  const culprit = what && MECHANICS.find(({ chanceIn }) => chanceIn?.(level) === what);
  if (culprit) return { label: t.remove, apply: () => without(draft, culprit) };
  if (code === 'goalNeedsRule' && field === 'goals')
    return { label: t.remove, apply: () => withGoal(draft, String(goal)) };
  return null;
}
