import { quote, refusals } from '../../game/refusal';
import { PUZZLES, type Puzzle } from './puzzle-book';

const REFUSE = refusals({
  noPuzzleNumbered: ({ number, count }: { number: string; count: number }) =>
    `there is no puzzle ${number}; they run from 1 to ${count}`,
});

/** A shipped puzzle, by its number as someone has typed it. */
export function puzzleNumbered(number: string): Puzzle {
  const puzzle = PUZZLES[Number(number) - 1];
  if (!puzzle) throw REFUSE.noPuzzleNumbered({ number: quote(number), count: PUZZLES.length });
  return puzzle;
}
