import type { Status } from '../../game/ending';
import { levelName } from '../../page/level-words';
import { t as common } from '../../page/messages/common';
import { puzzleName } from '../../page/puzzle-words';
import { statusWord } from '../../page/status-words';
import { gameTitle } from '../../page/words';
import type { Summary } from '../../storage/games/summary';
import { challengeOf } from '../../storage/progress/challenge-tries';
import { isDaily } from '../daily/attempts';
import { t } from './messages/titles';

/** Of all levels, only a puzzle has no stars. */
export const isPuzzle = ({ level, stars }: Summary): boolean => Boolean(level) && stars === null;

/** Its mode, its level or its puzzle. */
const kindOf = (game: Summary): string =>
  game.level && isPuzzle(game) ? puzzleName(game.level.name) : gameTitle(game);

/** What a game is called until it is given a name. */
export function titleOf(game: Summary): string {
  const { seed, level, origin } = game;
  if (isDaily(game)) return t.daily({ date: seed });
  if (isPuzzle(game)) return kindOf(game);
  if (level?.number) return t.level({ level: kindOf(game), name: levelName(level) });
  return (origin === 'sandbox' ? t.seededSandbox : t.seeded)({ game: kindOf(game), seed });
}

/** A challenge is won against the rival, whatever became of the game's own target. */
export const statusOf = ({ id, status }: Summary): Status =>
  status !== 'playing' && challengeOf(id) ? 'over' : status;

/** What its card says besides its name and result. */
export const tagsOf = (game: Summary): string[] =>
  [
    game.name && (isDaily(game) ? common.daily() : kindOf(game)),
    isPuzzle(game) && t.puzzle(),
    game.received && t.received(),
    challengeOf(game.id) && common.challenge(),
    game.origin === 'sandbox' ? t.sandbox() : game.assisted && t.assisted(),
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
