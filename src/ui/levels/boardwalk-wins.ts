import { isUnlocked, levelWins } from '../../storage/progress/level-progress';
import type { OpenGame } from '../play/games';
import { isOnBoardwalk } from './on-boardwalk';
import { followWins } from './wins';

/** A file can give any level a number, so a win counts only on the Boardwalk's own, as it is or was. */
export const countWins = (game: OpenGame): (() => void) =>
  followWins(game, (level, win) => {
    const number = level.number ?? 0;
    if (isOnBoardwalk(level) && isUnlocked(number)) levelWins.add(number, win);
  });
