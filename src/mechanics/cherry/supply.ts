import * as v from 'valibot';
import { cellOf } from '../../game/board';
import { makeColumn } from '../../game/cell-names';
import { objectOf, whole } from '../../game/fields';
import { isBottom, topOf } from '../../game/grid';
import type { LevelField } from '../../game/mechanic';
import { cellNameOf } from '../../game/pieces';
import { quote, refusals } from '../../game/refusal';
import type { GameWorld } from '../../game/world';
import { CHERRIES, CherriesToCome } from './systems';

/** The cherries that enter during play. */
interface CherrySupply {
  readonly more: number;
  readonly columns: readonly number[];
  /** None enters while the board holds this many. */
  readonly atOnce: number;
}

declare module '../../game/level' {
  interface LevelOptions {
    cherries: CherrySupply;
  }
}

const REFUSE = refusals({
  notACherryColumn: ({ last, text }: Record<'last' | 'text', string>) =>
    `"columns" of "cherries" must be letters from a to ${last}, not ${quote(text)}`,
  cherryColumnEmpty: ({ column }: { column: string }) =>
    `cherries enter column ${column}, which has no cells`,
  cherryColumnClosed: ({ column }: { column: string }) =>
    `cherries enter column ${column}, which only a pipe fills`,
  cherryAtBottom: ({ cell }: { cell: string }) =>
    `the cherry on ${cell} starts at the bottom of its column`,
});

const MOST_CHERRIES = 99;
const COLUMNS_FIELD = { field: ['cherries', 'columns'] };

const schema = objectOf('cherry field', {
  more: whole(1, MOST_CHERRIES),
  columns: v.string('letters in quotes, like "c d"'),
  atOnce: v.exactOptional(whole(1, MOST_CHERRIES)),
});

export const SUPPLY_FIELD: LevelField<'cherries', v.InferOutput<typeof schema>> = {
  key: 'cherries',
  schema,
  parse({ more, columns, atOnce = 1 }, { cols }) {
    const names = Array.from({ length: cols }, (_, col) => makeColumn(col));
    const letters = [...columns.toLowerCase().replace(/[\s,]/g, '')];
    const text = letters.length === 0 ? '' : letters.find((letter) => !names.includes(letter));
    if (text !== undefined) {
      throw REFUSE.notACherryColumn({ last: names[cols - 1], text }).at(COLUMNS_FIELD);
    }
    const chosen = [...names.keys()].filter((col) => letters.includes(names[col]));
    return { more, atOnce, columns: chosen };
  },
  write: (supply) => ({ ...supply, columns: supply.columns.map(makeColumn).join(' ') }),
  rest(world) {
    const [supply, more] = [world.level?.cherries, world.read(CherriesToCome)];
    return supply && more > 0 ? { ...supply, more } : undefined;
  },
};

export function checkCherries(world: GameWorld): void {
  const { board } = world;
  for (const col of world.level?.cherries?.columns ?? []) {
    const [top, column] = [topOf(board, col), makeColumn(col)];
    if (top === undefined) throw REFUSE.cherryColumnEmpty({ column }).at(COLUMNS_FIELD);
    if (board.channels.lids[top]) throw REFUSE.cherryColumnClosed({ column }).at(COLUMNS_FIELD);
  }
  const early = world.select(CHERRIES).find((cherry) => isBottom(board, cellOf(world, cherry)));
  if (!early) return;
  const cell = cellNameOf(world, early);
  throw REFUSE.cherryAtBottom({ cell }).at({ field: ['layout'], cells: [cell] });
}
