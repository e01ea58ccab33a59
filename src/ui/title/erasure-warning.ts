import { route } from '../../page/router';
import { showAdvice } from '../../page/widgets/toasts';
import { device, isPersistent } from '../../storage/device';
import type { Summary } from '../../storage/games/summary';
import { dailyLog } from '../../storage/progress/daily-log';
import { levelWins } from '../../storage/progress/level-progress';
import { openDialog } from '../dialogs/dialogs';
import { t } from './messages/title';

/** About a game of Rush. */
const MOVES_WORTH_KEEPING = 25;

const hasSomethingToLose = (games: readonly Summary[]): boolean =>
  levelWins.all.size > 0 ||
  [...dailyLog.all.values()].some(({ result }) => result) ||
  games.reduce((sum, game) => sum + (game.received ? 0 : game.size), 0) >= MOVES_WORTH_KEEPING;

/** Tells the player, once, that this browser has not promised to keep what they have earned. */
export async function warnOfErasure(games: readonly Summary[]): Promise<void> {
  const askedOn = route.peek();
  if (!hasSomethingToLose(games) || (await isPersistent())) return;
  if (device.value.warned || route.peek() !== askedOn) return;
  device.update((current) => ({ ...current, warned: true }));
  showAdvice(t.mayBeErased, {
    label: t.keepSafe,
    run: () => openDialog('safety'),
  });
}
