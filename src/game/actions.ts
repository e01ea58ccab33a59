import { makeCell, makeMove } from './cell-names';
import type { Cell, Move, Size } from './grid';

/** What each type of action names: a move, a cell or nothing. A mechanic adds its own to these. */
export interface Actions {
  /** The taffy at `from` is pushed onto `to`, the swap's target. */
  swap: Move;
}

export type ActionType = keyof Actions;
export type ActionOf<Type extends ActionType> = { readonly type: Type } & Readonly<Actions[Type]>;

/** A game's only input. Files, the move tree and the stepper all hold these. */
export type Action = { [Type in ActionType]: ActionOf<Type> }[ActionType];
export type Swap = ActionOf<'swap'>;

export const swap = (from: Cell, to: Cell): Swap => ({ type: 'swap', from, to });

export const cellsOf = (action: Action): Cell[] =>
  'from' in action ? [action.from, action.to] : 'cell' in action ? [action.cell] : [];

/** The opposite of `cellsOf`. */
export function actionOn(type: ActionType, [first, second]: readonly Cell[]): Action {
  const named =
    second !== undefined ? { from: first, to: second } : first !== undefined && { cell: first };
  return { type, ...named } as Action;
}

export const sameAction = (a: Action, b: Action): boolean =>
  a.type === b.type && String(cellsOf(a)) === String(cellsOf(b));

export function makeAction(size: Size, action: Action): string {
  if (action.type === 'swap') return makeMove(size, action);
  const cells = cellsOf(action).map((cell) => makeCell(size, cell));
  return `${action.type} ${cells.join('-')}`.trimEnd();
}
