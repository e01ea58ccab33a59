import {
  type Cell,
  colOf,
  EMPTY,
  type Grid,
  rowOf,
  type Square,
  shapeOf,
  topOf,
} from '../../game/grid';
import type { Mechanic } from '../../game/mechanic';
import { MECHANICS } from '../../game/mechanics';
import type { FieldDrawing, Site } from '../../view/drawing';
import { looksOf } from '../../view/looks';
import { type Draft, withField } from '../draft/draft';
import type { Brush } from './brush';

// Brushes for what is built into the board. Each mechanic's look says how its field is drawn.

const ABOVE_ALL_PIECES = 4;

const drawingOf = (mechanic: Mechanic): FieldDrawing | undefined => looksOf([mechanic])[0]?.drawing;

const squareOf = (layout: Grid, cell: Cell): Square => ({
  row: rowOf(layout, cell),
  col: colOf(layout, cell),
});

/** A column's site counts as its highest cell. */
export const isAt =
  (layout: Grid, cell: Cell) =>
  ({ row, col }: Site): boolean =>
    col === colOf(layout, cell) &&
    (row === undefined
      ? cell === (topOf(shapeOf(layout), col) ?? col)
      : row === rowOf(layout, cell));

export function eraseSites(
  draft: Draft,
  goes: (site: Site) => boolean,
  mechanics = MECHANICS,
): Draft {
  return mechanics.reduce((left, mechanic) => {
    const [key, drawing] = [mechanic.levelField?.key, drawingOf(mechanic)];
    const raw = key && left.fields[key];
    return key && drawing && raw ? withField(left, key, drawing.without(raw, goes)) : left;
  }, draft);
}

export function fieldBrushesOf(mechanic: (typeof MECHANICS)[number]): Brush[] {
  const [key, drawing] = [mechanic.levelField?.key, drawingOf(mechanic)];
  if (!key || !drawing) return [];
  const { name, prompt, props, settings = [], span, valuesAt, sharesSettings } = drawing;
  return [
    {
      name,
      prompt,
      settings,
      drawsLines: span === 'line',
      height: ABOVE_ALL_PIECES,
      goal: mechanic.goal,
      picture: () => ({ piece: EMPTY, props }),
      paint(draft, cells, values) {
        const squares = cells.map((cell) => squareOf(draft.layout, cell));
        return withField(draft, key, drawing.draw(draft.fields[key], squares, values));
      },
      lift: (draft, cell) =>
        eraseSites(draft, ({ col }) => col === colOf(draft.layout, cell), [mechanic]),
      pick({ fields, layout }, cell) {
        const raw = fields[key];
        const isHere =
          raw && JSON.stringify(drawing.without(raw, isAt(layout, cell))) !== JSON.stringify(raw);
        return isHere ? (valuesAt?.(raw, colOf(layout, cell)) ?? {}) : null;
      },
      sharedValues: ({ fields }) =>
        sharesSettings && fields[key] && valuesAt ? valuesAt(fields[key], 0) : null,
    },
  ];
}
