import type { Rules } from './modes';

export type Status = 'playing' | 'won' | 'lost' | 'over';
export type EndReason = 'target reached' | 'out of moves' | 'no move left' | 'finished';

export interface Ending {
  readonly status: Exclude<Status, 'playing'>;
  readonly reason: EndReason;
}

export interface Standing {
  readonly score: number;
  /** How many moves have been made. */
  readonly moves: number;
}

/** What becomes of a game whose board has come to rest. */
export function judge(
  { target, moveLimit, reshuffle }: Rules,
  { score, moves }: Standing,
  canMove: boolean,
): Ending | 'reshuffle' | 'play on' {
  const reached = target !== null && score >= target;
  if (reached && moveLimit === null) return { status: 'won', reason: 'target reached' };

  const status = target === null ? 'over' : reached ? 'won' : 'lost';
  if (moveLimit !== null && moves >= moveLimit) return { status, reason: 'out of moves' };
  if (canMove) return 'play on';
  return reshuffle ? 'reshuffle' : { status, reason: 'no move left' };
}
