import type { Status } from '../../game/ending';
import { statusWord } from '../../page/status-words';
import { gameTitle } from '../../page/words';
import type { Summary } from '../../storage/games/summary';
import { challengeOf } from '../../storage/progress/challenge-tries';
import { isDaily } from '../daily/attempts';

/** Of all levels, only a puzzle has no stars. */
export const isPuzzle = ({ level, stars }: Summary): boolean => Boolean(level) && stars === null;

/** What a game is called until it is given a name. */
export function titleOf(game: Summary): string {
  if (isDaily(game)) return `Daily, ${game.seed}`;
  if (isPuzzle(game)) return gameTitle(game);
  if (game.level?.number) return `${gameTitle(game)}, ${game.level.name}`;
  return `${gameTitle(game)}${game.origin === 'sandbox' ? ' sandbox' : ''}, seed ${game.seed}`;
}

/** A challenge is won against the rival, whatever became of the game's own target. */
export const statusOf = ({ id, status }: Summary): Status =>
  status !== 'playing' && challengeOf(id) ? 'over' : status;

/** What its card says besides its name and result. */
export const tagsOf = (game: Summary): string[] =>
  [
    game.name && (isDaily(game) ? 'Daily' : gameTitle(game)),
    isPuzzle(game) && 'Puzzle',
    game.received && 'Received',
    challengeOf(game.id) && 'Challenge',
    game.origin === 'sandbox' ? 'Sandbox' : game.assisted && 'Assisted',
  ].flatMap((tag) => tag || []);

/** All that a search can find it by. */
export const wordsOf = (game: Summary): string =>
  [
    game.name,
    titleOf(game),
    game.seed,
    statusWord(statusOf(game), isPuzzle(game)),
    ...tagsOf(game),
  ].join(' ');
