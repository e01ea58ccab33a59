import { makeMove, parseCell, plainDashes } from './cell-names';
import { type Cell, type Move, type Size, sameMove } from './grid';
import { REFUSE } from './refusals';

/** The taffy at `from` is pushed onto `to`, the swap's target. */
export interface Swap extends Move {
  readonly type: 'swap';
}

/** A game's only input. Files, the move tree and the stepper all hold these. */
export type Action = Swap;

export const swap = (from: Cell, to: Cell): Swap => ({ type: 'swap', from, to });

export const sameAction = (a: Action, b: Action): boolean => a.type === b.type && sameMove(a, b);

export function makeAction(size: Size, action: Action): string {
  switch (action.type) {
    case 'swap':
      return makeMove(size, action);
  }
}

export function parseAction(size: Size, text: string): Action {
  const compact = plainDashes(text.replace(/\s/g, '')).toLowerCase();
  const cells = /^([a-z]\d{1,3})-?([a-z]\d{1,3})$/.exec(compact);
  if (!cells) throw REFUSE.notAMove({ text });
  return swap(parseCell(size, cells[1]), parseCell(size, cells[2]));
}
