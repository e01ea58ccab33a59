import { isCombo } from '../rules/combos';
import { type Move, sameMove } from '../rules/grid';
import type { Setup } from '../rules/setup';
import { FLAT_SHARE } from './appraise';
import { BareGame } from './bare-game';
import { gradeOf, type Judgement, sumOf, type Verdict } from './grading';
import type { Position } from './position';
import { reasonFor } from './reason';
import { Futures, outcomeOf, searchMove } from './search';

const COMPARISONS = 200;
/** A difference of fewer standard errors than this may be chance, and is not held against a move. */
const NOISE = 2;

export function judgeMove(position: Position, move: Move): Judgement {
  const found = searchMove(position);
  const { pieces } = position.grid;
  const reversed = sameMove(found, { from: move.to, to: move.from });
  const isFound =
    sameMove(found, move) || (reversed && !isCombo(pieces[move.from], pieces[move.to]));

  // Fresh futures, because the search's winner was partly chosen for its luck in the search's own.
  const futures = new Futures(position, 'review');
  const own = Array.from({ length: COMPARISONS }, (_, sample) => futures.rollOut(move, sample));
  const gains = own.map((worth, sample) => (isFound ? 0 : futures.rollOut(found, sample) - worth));
  const gain = sumOf(gains) / COMPARISONS;
  const error = Math.sqrt(
    sumOf(gains.map((each) => (each - gain) ** 2)) / (COMPARISONS - 1) / COMPARISONS,
  );

  const loss = gain > NOISE * error ? Math.round(gain) : 0;
  const best = loss > 0 ? found : move;
  const weight = loss / (position.rules.scoring === 'flat' ? FLAT_SHARE : 1);
  return {
    best,
    reason: reasonFor(position, best),
    loss,
    ...gradeOf(weight),
    expected: sumOf(own) / COMPARISONS,
  };
}

/** A verdict on each move of a legal game after the first `skip`, as soon as it is ready. */
export function* reviewGame(setup: Setup, moves: readonly Move[], skip = 0): Generator<Verdict> {
  const game = new BareGame(setup);
  for (const move of moves.slice(0, skip)) game.play(move);
  for (const move of moves.slice(skip)) {
    const { score } = game.position;
    const judgement = judgeMove(game.position, move);
    game.play(move);
    const outcome = outcomeOf(game.position.score - score, game.position);
    yield { ...judgement, move, luck: Math.round(outcome - judgement.expected) };
  }
}
