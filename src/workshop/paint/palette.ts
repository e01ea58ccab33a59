import { type Cell, EMPTY } from '../../game/grid';
import { KINDS } from '../../game/kinds';
import { MECHANICS } from '../../game/mechanics';
import { changeCells, type Draft, plainOf } from '../draft/draft';
import { suitsAPuzzle } from '../draft/offers';
import { type Brush, initialValues } from './brush';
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

/** Of those, the ones that a puzzle can have. It is mostly taffies, so they come first. */
export function puzzlePaletteOf(palette: readonly Brush[]): Brush[] {
  const taffies = palette.findIndex(({ name }) => name() === colourBrushes()[0].name());
  return [...palette.slice(taffies), ...palette.slice(0, taffies)].filter((brush) =>
    suitsAPuzzle((draft) =>
      brush.paint(
        changeCells(draft, [0, 1], () => [KINDS[0].letter, EMPTY]),
        [0, 1],
        initialValues(brush),
      ),
    ),
  );
}

/** Takes away what is built into each cell, or where there is nothing, leaves a plain cell. */
export function erase(draft: Draft, cells: readonly Cell[]): Draft {
  const { layout, fields } = draft;
  const hasNoFixture = (cell: Cell): boolean =>
    JSON.stringify(eraseSites(draft, isAt(layout, cell)).fields) === JSON.stringify(fields);
  const bare = eraseSites(draft, (site) => cells.some((cell) => isAt(layout, cell)(site)));
  return changeCells(bare, cells.filter(hasNoFixture), () => [plainOf(draft), EMPTY]);
}
