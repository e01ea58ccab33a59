import { serialAt } from '../game/board-state';
import { type Cell, cellAt } from '../game/grid';
import type { Intent, Session } from './session';

/**
 * What a player meant who moved while the picture was still catching up with the game: the two
 * taffies wherever they have come to rest, the held one pushed the same way, or the two cells.
 * It is the first of these that can be played, or else the intent as it was.
 */
export function followIntent(session: Session, intent: Intent): Intent {
  const { boardState } = session;
  const [held, other] = intent.taffies.map((serial) => {
    const piece = serial === null ? undefined : boardState.pieces.get(serial);
    return piece && cellAt(boardState, piece.row, piece.col);
  });
  const pushedTo = held === undefined ? undefined : held + intent.to - intent.from;
  const isCell = (cell: Cell | undefined): cell is Cell =>
    cell !== undefined && cell >= 0 && cell < boardState.rows * boardState.cols;

  for (const [from, to] of [
    [held, other],
    [held, pushedTo],
    [intent.from, intent.to],
  ]) {
    if (!isCell(from) || !isCell(to)) continue;
    const taffies = [serialAt(boardState, from), serialAt(boardState, to)] as const;
    if (session.judge({ from, to, taffies }) === 'played') return { from, to, taffies };
  }
  return intent;
}
