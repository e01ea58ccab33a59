import * as v from 'valibot';
import { cellOf } from '../../game/board';
import { makeCell, makeColumn } from '../../game/cell-names';
import { mustBe, objectOf, whole } from '../../game/fields';
import { type Cell, isBottom, topOf } from '../../game/grid';
import { NO_KIND } from '../../game/kinds';
import type { LevelField } from '../../game/mechanic';
import { cellNameOf } from '../../game/pieces';
import { fitsRun } from '../../game/reach';
import { quoting, refusals } from '../../game/refusal';
import type { Warning } from '../../game/warnings';
import type { GameWorld } from '../../game/world';
import { t } from './messages/rules';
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

const REFUSE = refusals({ ...t, notACherryColumn: quoting(t.notACherryColumn) });

export const MOST_CHERRIES = 99;
const COLUMNS_FIELD = { field: ['cherries', 'columns'] };

const schema = objectOf(t.unknownField, {
  more: whole(1, MOST_CHERRIES),
  columns: v.string(mustBe(t.letters)),
  atOnce: v.exactOptional(whole(1, MOST_CHERRIES)),
});

export type SupplyEntry = v.InferOutput<typeof schema>;

export const SUPPLY_FIELD: LevelField<'cherries', SupplyEntry> = {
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

const WARN = refusals({ cherryShutIn: t.cherryShutIn, cherryStuck: t.cherryStuck });

/** The first cell that stops a cherry on its way straight down, if one does. */
function warnOfWayDown({ board }: GameWorld, start: Cell): Warning[] {
  const { cols, holes, channels, kinds } = board;
  for (let at = start + cols; at < holes.length && !channels.outlets[at - cols]; at += cols) {
    const isStuck = kinds[at] !== NO_KIND && !fitsRun(board, at, 3);
    const warn = channels.lids[at] ? WARN.cherryShutIn : isStuck && WARN.cherryStuck;
    if (!warn) continue;
    const cells = [start, at].map((cell) => makeCell(board, cell));
    return [warn({ cell: cells[0], under: cells[1] }).at({ field: ['layout'], cells })];
  }
  return [];
}

/** For the cherries on the board, and the places where more enter. */
export function stuckCherries(world: GameWorld): Warning[] {
  const inlets = (world.level?.cherries?.columns ?? []).flatMap(
    (col) => topOf(world.board, col) ?? [],
  );
  const starts = new Set([
    ...world.select(CHERRIES).map((cherry) => cellOf(world, cherry)),
    ...inlets,
  ]);
  return [...starts].flatMap((start) => warnOfWayDown(world, start));
}
