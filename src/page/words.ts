import type { Ending } from '../game/ending';
import type { Level } from '../game/level';
import type { Mode } from '../game/modes';
import { formatNumber } from '../language/format';
import { levelName } from './level-words';
import { t as modes } from './messages/modes';
import { t as outcomes } from './messages/outcomes';

export const modeTitle = (mode: Mode): string => modes[mode]();

/** A target of Classic, as it is offered. */
export const targetTitle = (target: number | null): string =>
  target === null ? modes.endless() : formatNumber(target);

/** "Rush", "Level 3", or the name of a level from a file. */
export function gameTitle({
  mode,
  level,
}: {
  mode: Mode;
  level?: Pick<Level, 'number' | 'name' | 'puzzle'> | null;
}): string {
  if (!level) return modeTitle(mode);
  return level.number === null ? levelName(level) : modes.level({ number: String(level.number) });
}

/** In a challenge it is the rival's game that decides who won, so the title claims nothing. */
export function titleOf({ status, reason }: Ending, isChallenge = false): string {
  if (status === 'over' && reason === 'out of time') return outcomes.timeUp();
  if (status === 'over') return reason === 'finished' ? outcomes.wellPlayed() : outcomes.gameOver();
  if (isChallenge) return status === 'won' ? outcomes.wellPlayed() : outcomes.gameOver();
  return status === 'won' ? outcomes.won() : outcomes.lost();
}
