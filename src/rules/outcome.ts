import type { Rules } from './modes';
import { goalsMet, type Quest } from './quest';

export type Status = 'playing' | 'won' | 'lost' | 'over';
export type EndReason =
  | 'target reached'
  | 'out of moves'
  | 'no move left'
  | 'finished'
  | 'goals met'
  | 'no shuffle helps';

export interface Ending {
  readonly status: Exclude<Status, 'playing'>;
  readonly reason: EndReason;
}

export interface Standing {
  readonly score: number;
  /** How many moves have been made. */
  readonly moves: number;
  /** Only in a level. */
  readonly quest?: Quest;
}

/** Only a level's layout can be so cramped. */
export const NO_SHUFFLE_HELPS: Ending = { status: 'lost', reason: 'no shuffle helps' };

/** What becomes of a game whose board has come to rest. */
export function judge(
  { target, moveLimit, reshuffle }: Rules,
  { score, moves, quest }: Standing,
  canMove: boolean,
): Ending | 'reshuffle' | 'play on' {
  if (quest && goalsMet(quest)) return { status: 'won', reason: 'goals met' };
  const reached = target !== null && score >= target;
  if (reached && moveLimit === null) return { status: 'won', reason: 'target reached' };

  const status = target === null && !quest ? 'over' : reached ? 'won' : 'lost';
  if (moveLimit !== null && moves >= moveLimit) return { status, reason: 'out of moves' };
  if (canMove) return 'play on';
  return reshuffle ? 'reshuffle' : { status, reason: 'no move left' };
}
