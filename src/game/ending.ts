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

/** Of a game that stops here, with any goals still unmet. */
export function finalStatus(
  { target }: Rules,
  { score, goalsMet }: Omit<Standing, 'moves'>,
): Ending['status'] {
  if (target === null) return goalsMet === undefined ? 'over' : 'lost';
  return score >= target ? 'won' : 'lost';
}

/** What becomes of a game whose board has come to rest. */
export function judge(
  rules: Rules,
  standing: Standing,
  canMove: boolean,
): Ending | 'reshuffle' | 'play on' {
  const { moveLimit, reshuffle } = rules;
  const { moves, goalsMet } = standing;
  if (goalsMet) return { status: 'won', reason: 'goals met' };
  const status = finalStatus(rules, standing);
  if (status === 'won' && moveLimit === null) return { status, reason: 'target reached' };
  if (moveLimit !== null && moves >= moveLimit) return { status, reason: 'out of moves' };
  if (canMove) return 'play on';
  return reshuffle ? 'reshuffle' : { status, reason: 'no move left' };
}

export function endGame(world: GameWorld, ending: Ending): void {
  world.write(Result, ending);
  world.events?.push({ type: 'end', ...ending });
}
