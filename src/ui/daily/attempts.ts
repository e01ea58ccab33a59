import { starsFor } from '../../game/scoring';
import { isDealt } from '../../game/setup';
import { ghostOf } from '../../replay/ghost';
import type { Session } from '../../replay/session';
import { pathTo } from '../../replay/tree';
import { isDate, localDate } from '../../storage/dates';
import { timeOf } from '../../storage/games/save';
import type { Summary } from '../../storage/games/summary';
import { dailiesSeen, dailyLog, noteResult } from '../../storage/progress/daily-log';

type Game = Pick<Summary, 'mode' | 'origin' | 'seed'>;

export const isDaily = ({ mode, origin, seed }: Game): boolean =>
  origin === 'daily' && mode === 'rush' && isDate(seed);

/** Whether watching someone's game would give away a daily board that the player has still to play. */
export function spoilsDaily(game: Game & Pick<Summary, 'size'>): boolean {
  if (!isDaily(game) || game.size === 0 || dailiesSeen.get(game.seed)) return false;
  const day = dailyLog.get(game.seed);
  return day ? !day.result : game.seed >= localDate();
}

/** Enters a daily attempt in the log, if it has just ended. */
export function countDaily({ record: { setup, notes }, node, ending }: Session): void {
  if (!ending || !isDaily({ ...setup, ...notes }) || !isDealt(setup)) return;
  const began = timeOf(notes.date);
  noteResult(setup.seed, began !== null && localDate(new Date(began)) === setup.seed, {
    score: node.score,
    stars: starsFor(setup, node),
    scores: [...ghostOf(pathTo(node)).scores],
    // Someone's game may have been watched in another tab meanwhile.
    assisted: notes.assisted || dailiesSeen.get(setup.seed) === true,
  });
}
