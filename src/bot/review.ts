import type { Action, Swap } from '../game/actions';
import { Score } from '../game/resources';
import type { Setup } from '../game/setup';
import { type Finding, gradeOf, type Judgement, sumOf } from './grading';
import { BotGame, type LookAhead } from './look-ahead';
import { reasonFor } from './reason';
import { isSameSwap } from './same-swap';
import { Futures, outcomeOf, searchMove } from './search';
import { reviewPuzzle } from './solver/review';

const COMPARISONS = 200;
/** A difference of fewer standard errors than this may be chance, and is not held against a move. */
const NOISE = 2;

export function judgeMove(position: LookAhead, move: Swap): Judgement {
  const found = searchMove(position);
  const { world } = position;
  const isFound = isSameSwap(world, found, move);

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
  return {
    best,
    reason: reasonFor(position, best),
    loss,
    ...gradeOf(world.rules, loss),
    expected: sumOf(own) / COMPARISONS,
  };
}

/** A verdict on each move of a legal game, as soon as it is ready: from `first` on, every `stride`th. */
export function* reviewGame(
  setup: Setup,
  moves: readonly Action[],
  first = 0,
  stride = 1,
): Generator<Finding> {
  const isDueAt = (index: number): boolean => index >= first && (index - first) % stride === 0;
  if (setup.level?.puzzle) {
    let index = 0;
    for (const finding of reviewPuzzle(setup, moves)) if (isDueAt(index++)) yield finding;
    return;
  }
  const game = new BotGame(setup);
  for (const [index, move] of moves.entries()) {
    const score = game.world.read(Score);
    const isDue = isDueAt(index);
    if (!isDue || move.type !== 'swap') {
      game.play(move);
      if (isDue) yield { move, grade: 'ungraded' };
      continue;
    }
    const judgement = judgeMove(game.position, move);
    game.play(move);
    const outcome = outcomeOf(game.world.read(Score) - score, game.position);
    yield { ...judgement, move, luck: Math.round(outcome - judgement.expected) };
  }
}
