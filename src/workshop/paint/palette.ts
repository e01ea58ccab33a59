import { type Cell, EMPTY } from '../../game/grid';
import { MECHANICS } from '../../game/mechanics';
import { ANY_TAFFY, changeCells, type Draft } from '../draft/draft';
import type { Brush } from './brush';
import { eraseSites, fieldBrushesOf, isAt } from './field-brushes';
import { basicBrushes, colourBrushes, partBrushesOf } from './piece-brushes';

/** A brush for all that a level can hold. The looks of the mechanics must have been loaded. */
export const makePalette = (): Brush[] => [
  ...basicBrushes(),
  ...MECHANICS.filter(({ special }) => !special).flatMap((mechanic) => [
    ...partBrushesOf(mechanic),
    ...fieldBrushesOf(mechanic),
  ]),
  ...colourBrushes(),
  ...MECHANICS.filter(({ special }) => special).flatMap(partBrushesOf),
];

/** Takes away what is built into each cell, or where there is nothing, leaves a plain cell. */
export function erase(draft: Draft, cells: readonly Cell[]): Draft {
  const { layout, fields } = draft;
  const hasNoFixture = (cell: Cell): boolean =>
    JSON.stringify(eraseSites(draft, isAt(layout, cell)).fields) === JSON.stringify(fields);
  const bare = eraseSites(draft, (site) => cells.some((cell) => isAt(layout, cell)(site)));
  return changeCells(bare, cells.filter(hasNoFixture), () => [ANY_TAFFY, EMPTY]);
}
