import { makeColumn } from '../../../game/cell-names';
import { type FieldDrawing, siteOfColumn } from '../../../view/drawing';
import { t } from '../messages/look';
import { MOST_CHERRIES, type SupplyEntry } from '../supply';

const lettersOf = (supply?: SupplyEntry): string[] =>
  supply?.columns.toLowerCase().match(/[a-z]/g) ?? [];

const withColumns = (
  { more, columns: _, ...rest }: Omit<SupplyEntry, 'columns'> & Partial<SupplyEntry>,
  letters: string[],
): SupplyEntry | undefined =>
  letters.length > 0
    ? { more, columns: [...new Set(letters)].sort().join(' '), ...rest }
    : undefined;

export const DRAWING: Omit<FieldDrawing<SupplyEntry>, 'props'> = {
  name: t.hopper,
  prompt: t.hopperPrompt,
  span: 'column',
  settings: [
    { key: 'more', label: t.inAll, initial: 2, least: 1, most: MOST_CHERRIES },
    { key: 'atOnce', label: t.atOnce, initial: 1, least: 1, most: MOST_CHERRIES },
  ],
  sharesSettings: true,
  draw: (supply, squares, { more, atOnce }) =>
    withColumns({ more: Number(more), atOnce: Number(atOnce) }, [
      ...lettersOf(supply),
      ...squares.map(({ col }) => makeColumn(col)),
    ]),
  without(supply, goes) {
    const kept = lettersOf(supply).filter((letter) => !goes(siteOfColumn(letter)));
    return kept.length === lettersOf(supply).length ? supply : withColumns(supply, kept);
  },
  valuesAt: ({ more, atOnce = 1 }) => ({ more, atOnce }),
};
