import { type BoardState, boardStateOf, gridOfState } from '../../game/board-state';
import { Game } from '../../game/game';
import type { Cell } from '../../game/grid';
import type { Stepper } from '../../replay/stepper';
import { type Moment, momentsOf } from '../../replay/steps';
import { offsetOf, type WhatIf } from './what-if';

/** The move that a what-if is in, beside the same move of the real game. */
export interface Comparison {
  /** The first step since the edit that runs another system or reports something else; null if none does. */
  readonly parting: {
    readonly index: number;
    readonly real?: Moment;
    readonly here?: Moment;
  } | null;
  /** How the move ends in each. */
  readonly ends: Readonly<Record<'real' | 'here', BoardState>>;
  /** The cells that differ after so many of the what-if's steps, while the two can be lined up. */
  cellsAt(index: number): Cell[];
}

export function compare(real: Stepper, whatIf: WhatIf): Comparison {
  const { base, action, plan, cursor, frames } = whatIf.stepper;
  const { record } = real.cursor;
  const stateOf = ({ snapshot }: Moment): BoardState =>
    boardStateOf(Game.restore(record.setup, snapshot).world);

  const { moves } = real;
  const [twin, last] = [moves[base.ply], moves.at(-1)];
  const realEnd = (): Moment[] => (last ? momentsOf(record, last).slice(-1) : [real.frame]);
  const all = twin ? momentsOf(record, twin) : realEnd();
  const theirs = action ? all.slice(Math.min(offsetOf(whatIf), all.length - 1)) : [all[0]];
  const ours: Moment[] = action
    ? momentsOf(cursor.record, { base, action }, plan.length)
    : [frames[0]];

  const told = (moment?: Moment): string => JSON.stringify([moment?.system, moment?.events]);
  const steps = Array.from({ length: Math.max(ours.length, theirs.length) }, (_, index) => index);
  const index = steps.findIndex((step) => step > 0 && told(ours[step]) !== told(theirs[step]));
  const sameWayUpTo = steps.findIndex(
    (step) => step > 0 && ours[step]?.system !== theirs[step]?.system,
  );
  return {
    parting: index < 0 ? null : { index, real: theirs[index], here: ours[index] },
    ends: { real: stateOf(theirs[theirs.length - 1]), here: stateOf(ours[ours.length - 1]) },
    cellsAt(step) {
      const isOver = ours[step].snapshot.next === null;
      if (!isOver && sameWayUpTo >= 0 && step >= sameWayUpTo) return [];
      const other = isOver ? theirs[theirs.length - 1] : theirs[step];
      const [a, b] = [ours[step], other].map((moment) => gridOfState(stateOf(moment)));
      return [...a.pieces.keys()].filter(
        (cell) => a.pieces[cell] !== b.pieces[cell] || a.ground?.[cell] !== b.ground?.[cell],
      );
    },
  };
}
