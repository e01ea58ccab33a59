import { isMode, MODES } from '../../game/modes';
import type { Setup } from '../../game/setup';
import { inEnglish } from '../../language/language';
import { t as common } from '../../page/messages/common';
import { gameTitle, modeTitle } from '../../page/words';

// An achievement outlasts its game, so it stores the game's title. That is English, as all stored things are.

export const storedTitle = (league: string, setup: Setup): string =>
  inEnglish(() => (league === 'daily' ? common.daily() : gameTitle(setup)));

export function translateTitle(stored: string): string {
  const level = { number: Number(/\d+$/.exec(stored)), name: '' };
  const titles = [
    common.daily,
    ...Object.keys(MODES)
      .filter(isMode)
      .map((mode) => () => modeTitle(mode)),
    () => gameTitle({ mode: 'rush', level }),
  ];
  return titles.find((title) => inEnglish(title) === stored)?.() ?? stored;
}
