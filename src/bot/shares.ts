import type { Action } from '../game/actions';
import type { Setup } from '../game/setup';
import type { Finding } from './grading';

/** One thread's part of a review: from move `first` on, every `stride`th. */
export interface Share {
  readonly setup: Setup;
  readonly moves: readonly Action[];
  readonly first: number;
  readonly stride: number;
}

/** Deals out the moves after the first `skip`. No verdict depends on another, so any number give the same. */
export function shareOut(
  setup: Setup,
  moves: readonly Action[],
  skip: number,
  threads: number,
): Share[] {
  // A puzzle's verdicts share their searches, and each search may take much memory.
  const stride = Math.min(setup.level?.puzzle ? 1 : threads, moves.length - skip);
  return Array.from({ length: stride }, (_, share) => ({
    setup,
    moves,
    first: skip + share,
    stride,
  }));
}

/** Takes each share's verdicts as they come, and reports them in the order of the moves. */
export function inOrder(
  shares: readonly Share[],
  report: (verdict: Finding) => void,
): (verdict: Finding, share: number) => void {
  const waiting = shares.map((): Finding[] => []);
  let turn = 0;
  return (verdict, share) => {
    waiting[share].push(verdict);
    for (let next = waiting[turn].shift(); next; next = waiting[turn].shift()) {
      turn = (turn + 1) % shares.length;
      report(next);
    }
  };
}
