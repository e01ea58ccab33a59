import type { Move } from '../rules/grid';
import { draw, hashText, numberAt } from '../rules/random';
import { appraise, appraiseLevel, candidatesOn } from './appraise';
import { cascade, conclude } from './look-ahead';
import { type Chance, copyPosition, type Position } from './position';

/** The budget for one move. It is counted in rollouts rather than time, so advice is repeatable. */
const ROLLOUTS = 1200;

/** Imagined futures for one position. Every move meets the same ones, so their luck cancels out. */
export class Futures {
  private readonly key: number;

  /** Futures of different `purpose` are independent of each other. */
  constructor(
    private readonly position: Position,
    purpose: string,
  ) {
    this.key = hashText(`${purpose}/${position.moves}/${position.grid.pieces.join('')}`);
  }

  /** What a move comes to in future number `sample`: its points, and the worth of what it leaves. */
  rollOut(move: Move, sample: number): number {
    const after = copyPosition(this.position);
    const chance = this.chanceOf(sample);
    cascade(after, move, chance);
    // A level's bonus, or its search for a shuffle, would cost as much as a hundred rollouts.
    if (!after.quest) conclude(after, chance);
    return outcomeOf(after.score - this.position.score, after);
  }

  private chanceOf(sample: number): Chance {
    const { kinds, cols } = this.position.rules;
    const keyOf = (stream: number): number =>
      numberAt(this.key, sample * (cols + 1) + stream, 2 ** 32);
    const streams = Array.from({ length: cols }, (_, col) => ({ key: keyOf(col), drawn: 0 }));
    const rest = { key: keyOf(cols), drawn: 0 };
    return {
      refill: (col) => 1 + draw(streams[col], kinds),
      shuffles: rest,
      level: { cherries: rest, fudge: rest, bonus: rest },
    };
  }
}

/** About what a move scores in a race, and so what saving one is worth. */
const MOVE_SAVED = 50;

/** What a move that scored `points` and led to `after` comes to. In a race, surplus counts for nothing. */
export function outcomeOf(points: number, after: Position): number {
  if (after.quest) return appraiseLevel(after);
  const { target, moveLimit } = after.rules;
  if (target === null || moveLimit !== null) return points + appraise(after);
  const missing = target - after.score;
  return points + (missing <= 0 ? missing + MOVE_SAVED : Math.min(missing, appraise(after)));
}

/**
 * The move with the highest expected worth. Each round gives the remaining moves an equal share of
 * the budget and drops the worse half, so most rollouts go to telling the best few apart.
 */
export function searchMove(position: Position, rollouts: number = ROLLOUTS): Move {
  const futures = new Futures(position, 'search');
  let field = candidatesOn(position.grid).map((move) => ({ move, total: 0 }));
  const rounds = Math.ceil(Math.log2(field.length));
  for (let taken = 0; field.length > 1; ) {
    const samples = Math.ceil(rollouts / rounds / field.length);
    for (const entry of field) {
      for (let sample = taken; sample < taken + samples; sample++)
        entry.total += futures.rollOut(entry.move, sample);
    }
    taken += samples;
    field = field.sort((a, b) => b.total - a.total).slice(0, Math.ceil(field.length / 2));
  }
  return field[0].move;
}
