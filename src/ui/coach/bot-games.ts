import { inEnglish } from '../../language/language';
import { t } from './messages/bot-games';

// A game that a bot has played travels in a link, so its name is English there.

export const botGameName = (kind: keyof typeof t): string => inEnglish(t[kind]);

/** A game's name for the screen. A name that a person typed stays as it is. */
export const shownName = (name: string): string =>
  Object.values(t).find((words) => inEnglish(words) === name)?.() ?? name;
