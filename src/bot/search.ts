import type { Swap } from '../game/actions';
import type { Refill } from '../game/chance';
import { hashText, numberAt } from '../game/random';
import { Moves, Score } from '../game/resources';
import { appraise, appraiseLevel, candidatesOn } from './appraise';
import type { LookAhead } from './look-ahead';

/** The budget for one move. It is counted in rollouts rather than time, so advice is repeatable. */
const ROLLOUTS = 1200;

const NOTHING_LISTED: Refill['listed'] = [];

/** Imagined futures for one position. Every move meets the same ones, so their luck cancels out. */
export class Futures {
  private readonly key: number;

  /** Futures of different `purpose` are independent of each other. */
  constructor(
    private readonly position: LookAhead,
    purpose: string,
  ) {
    const { world } = position;
    this.key = hashText(`${purpose}/${world.read(Moves)}/${world.board.kinds.join('')}`);
  }

  /** What a move comes to in future number `sample`: its points, and the worth of what it leaves. */
  rollOut(move: Swap, sample: number): number {
    const { world } = this.position;
    const { cols } = world.board;
    const keyOf = (stream: number): number =>
      numberAt(this.key, sample * (cols + 1) + stream, 2 ** 32);
    const refills: Refill[] = [];
    for (let col = 0; col < cols; col++) refills.push({ listed: NOTHING_LISTED, key: keyOf(col) });
    const after = this.position.rollOut(move, refills, keyOf(cols));
    return outcomeOf(after.world.read(Score) - world.read(Score), after);
  }
}

/** About what a move scores in a race, and so what saving one is worth. */
const MOVE_SAVED = 50;

/** What a move that scored `points` and led to `after` comes to. In a race, surplus counts for nothing. */
export function outcomeOf(points: number, after: LookAhead): number {
  const { world } = after;
  if (world.level) return appraiseLevel(after);
  const { target, moveLimit } = world.rules;
  if (target === null || moveLimit !== null) return points + appraise(after);
  const missing = target - world.read(Score);
  return points + (missing <= 0 ? missing + MOVE_SAVED : Math.min(missing, appraise(after)));
}

/**
 * The move with the highest expected worth. Each round gives the remaining moves an equal share of
 * the budget and drops the worse half, so most rollouts go to telling the best few apart.
 */
export function searchMove(position: LookAhead, rollouts: number = ROLLOUTS): Swap {
  const futures = new Futures(position, 'search');
  let field = candidatesOn(position.world).map((move) => ({ move, total: 0 }));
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
