import { splitCardId } from '../../storage/games/save';
import type { Summary } from '../../storage/games/summary';
import { challengeTries } from '../../storage/progress/challenge-tries';

/** Stands among a challenge's tries in the place of a game. */
export const givenUpMark = (gameId: string): string => `gave-up-${splitCardId(gameId).row}`;

/** A puzzle has free undo, so a dead end does not end a try at one. Only solving it or giving up does. */
export function isTryOver(
  { id, status }: Pick<Summary, 'id' | 'status'>,
  isPuzzle = false,
): boolean {
  if (!isPuzzle) return status !== 'playing';
  const mark = `/${givenUpMark(id)}`;
  return status === 'won' || [...challengeTries.all.keys()].some((key) => key.endsWith(mark));
}
