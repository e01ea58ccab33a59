import type { Rules } from './modes';
import { Result } from './resources';
import type { GameWorld } from './world';

export type Status = 'playing' | 'won' | 'lost' | 'over';

/** A mechanic that can end a game adds its reason to these. */
export interface EndReasons {
  'target reached': true;
  'out of moves': true;
  'no move left': true;
  finished: true;
  'goals met': true;
  'no shuffle helps': true;
}

export interface Ending {
  readonly status: Exclude<Status, 'playing'>;
  readonly reason: keyof EndReasons;
}

export interface Standing {
  readonly score: number;
  /** What counts against the move limit. */
  readonly moves: number;
  /** Only in a level. */
  readonly goalsMet?: boolean;
}

/** What becomes of a game whose board has come to rest. */
export function judge(
  { target, moveLimit, reshuffle }: Rules,
  { score, moves, goalsMet }: Standing,
  canMove: boolean,
): Ending | 'reshuffle' | 'play on' {
  if (goalsMet) return { status: 'won', reason: 'goals met' };
  const reached = target !== null && score >= target;
  if (reached && moveLimit === null) return { status: 'won', reason: 'target reached' };

  const status = target === null && goalsMet === undefined ? 'over' : reached ? 'won' : 'lost';
  if (moveLimit !== null && moves >= moveLimit) return { status, reason: 'out of moves' };
  if (canMove) return 'play on';
  return reshuffle ? 'reshuffle' : { status, reason: 'no move left' };
}

export function endGame(world: GameWorld, ending: Ending): void {
  world.write(Result, ending);
  world.events?.push({ type: 'end', ...ending });
}
