import { draw, type Stream } from '../game/random';
import { type Moves, openSquares, positionOf, resultOf } from './rules';

export type Level = 'moderate' | 'hard';

/** How often, in a hundred moves, Moderate plays without looking. */
const SLIP_PERCENT = 17;

const values = new Map<string, number>();

/** What a game is worth to whoever made its last move: more for a quicker win, less for a quicker loss. */
function worthOf(moves: Moves): number {
  const position = positionOf(moves);
  let value = values.get(position);
  if (value === undefined) {
    const result = resultOf(moves);
    const replies = openSquares(moves).map((square) => worthOf([...moves, square]));
    value = result ? (result.winner ? 10 - moves.length : 0) : -Math.max(...replies);
    values.set(position, value);
  }
  return value;
}

/** All the squares that Hard may choose among. */
export function bestSquares(moves: Moves): number[] {
  const open = openSquares(moves);
  const worth = open.map((square) => worthOf([...moves, square]));
  return open.filter((_, index) => worth[index] === Math.max(...worth));
}

export function chooseSquare(level: Level, moves: Moves, chance: Stream): number {
  const best = bestSquares(moves);
  // Even a slip never overlooks a win in one, which would look like pity.
  const winsNow = resultOf([...moves, best[0]])?.winner;
  const slips = level === 'moderate' && !winsNow && draw(chance, 100) < SLIP_PERCENT;
  const choices = slips ? openSquares(moves) : best;
  return choices[draw(chance, choices.length)];
}
