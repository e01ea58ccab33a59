import { quoting, refusals } from '../../game/refusal';
import { t } from './messages/puzzles';
import { PUZZLES, type Puzzle } from './puzzle-book';

const REFUSE = refusals({ noPuzzleNumbered: quoting(t.noPuzzleNumbered) });

/** A shipped puzzle, by its number as someone has typed it. */
export function puzzleNumbered(number: string): Puzzle {
  const puzzle = PUZZLES[Number(number) - 1];
  if (!puzzle) throw REFUSE.noPuzzleNumbered({ text: number, count: PUZZLES.length });
  return puzzle;
}
