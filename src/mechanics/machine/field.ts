import * as v from 'valibot';
import { makeCell, makeColumn, plainDashes } from '../../game/cell-names';
import { Special } from '../../game/components';
import { listOf, objectOf, text, whole } from '../../game/fields';
import { topOf } from '../../game/grid';
import { KINDS, NO_KIND, type TaffyKind } from '../../game/kinds';
import type { LevelField } from '../../game/mechanic';
import { type Part, variantWithSign } from '../../game/parts';
import { plainTaffy } from '../../game/pieces';
import { quoting, refusals, withPlace } from '../../game/refusal';
import type { GameWorld } from '../../game/world';
import { FUSE } from '../fuse/part';
import { t } from './messages/rules';

export interface Machine {
  readonly col: number;
  /** The sign of the part that it gives a taffy, such as "@9" or "+". */
  readonly sign: string;
  /** `NO_KIND` where the taffy keeps its own. */
  readonly kind: TaffyKind;
  readonly every: number;
  /** It makes none while the board holds this many. */
  readonly atOnce: number;
}

declare module '../../game/level' {
  interface LevelOptions {
    machines: readonly Machine[];
  }
}

const REFUSE = refusals({
  ...t,
  notAMachineColumn: quoting(t.notAMachineColumn),
  cannotMake: quoting(t.cannotMake),
});

export const MOST = 99;

const entry = objectOf(t.unknownField, {
  column: text(40),
  makes: text(40),
  every: v.exactOptional(whole(1, MOST)),
  atOnce: v.exactOptional(whole(1, MOST)),
});
export type Entry = v.InferOutput<typeof entry>;

function parseProduct(text: string, parts: readonly Part[]): Pick<Machine, 'sign' | 'kind'> {
  const typed = plainDashes(text).toUpperCase().replace(/^\./, '');
  const kind = KINDS.findIndex(({ letter }) => letter === typed[0]) + 1;
  const sign = typed.slice(kind === NO_KIND ? 0 : 1);
  const made = variantWithSign(parts, sign);
  const fits = made && (made.part === FUSE || made.part.adds?.includes(Special));
  if (!fits || (made.part.role === 'body' && kind !== NO_KIND)) throw REFUSE.cannotMake({ text });
  made.part.check?.(made.value, plainTaffy(1), text);
  return { sign, kind };
}

function parseMachine(raw: Entry, cols: number, parts: readonly Part[]): Machine {
  const { column, makes, every = 1, atOnce = 1 } = raw;
  const col = Array.from({ length: cols }, (_, at) => makeColumn(at)).indexOf(column.toLowerCase());
  if (col < 0) throw REFUSE.notAMachineColumn({ last: makeColumn(cols - 1), text: column });
  return { col, ...parseProduct(makes, parts), every, atOnce };
}

export const MACHINES_FIELD: LevelField<'machines', Entry[]> = {
  key: 'machines',
  schema: listOf(entry),
  parse(entries, { cols }, parts) {
    const machines: Machine[] = [];
    for (const [index, raw] of entries.entries()) {
      withPlace({ field: ['machines', index + 1] }, () => {
        const machine = parseMachine(raw, cols, parts);
        if (machines.some(({ col }) => col === machine.col))
          throw REFUSE.twoMachines({ column: makeColumn(machine.col) });
        machines.push(machine);
      });
    }
    return machines.length > 0 ? machines : undefined;
  },
  write: (machines) =>
    machines.map(({ col, sign, kind, every, atOnce }) => ({
      column: makeColumn(col),
      makes: (KINDS[kind - 1]?.letter ?? '') + sign,
      every,
      atOnce,
    })),
};

export function checkMachines({ board, level, ruleset }: GameWorld): void {
  for (const [index, { col, sign }] of (level?.machines ?? []).entries()) {
    const [top, column, field] = [topOf(board, col), makeColumn(col), ['machines', index + 1]];
    const cell = makeCell(board, top ?? col);
    const place = { field, cells: [cell] };
    if (top === undefined) throw REFUSE.machineOverNothing({ column }).at(place);
    if (board.channels.lids[top]) throw REFUSE.machineOverClosed({ column, cell }).at(place);
    if (!variantWithSign(ruleset.parts, sign))
      throw REFUSE.machineNeedsRule({ column, sign }).at({ field });
  }
}
