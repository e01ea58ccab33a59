import type { Ending } from '../game/ending';
import type { Level } from '../game/level';
import type { Mode } from '../game/modes';
import { formatNumber } from '../language/format';

export const MODE_TITLES: Record<Mode, string> = {
  classic: 'Classic',
  rush: 'Rush',
  zen: 'Zen',
  blitz: 'Blitz',
};

/** "Rush", "Level 3", or the name of a level from a file. */
export function gameTitle({
  mode,
  level,
}: {
  mode: Mode;
  level?: Pick<Level, 'number' | 'name'> | null;
}): string {
  if (!level) return MODE_TITLES[mode];
  return level.number === null ? level.name : `Level ${level.number}`;
}

export const countOf = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const asSentence = (text: string): string =>
  `${capitalise(text)}${/[.?!]$/.test(text) ? '' : '.'}`;

export function titleOf({ status, reason }: Ending): string {
  if (status === 'over' && reason === 'out of time') return 'Time’s up!';
  if (status === 'over') return reason === 'finished' ? 'Well played!' : 'Game over';
  return status === 'won' ? 'You won!' : 'You lost';
}

export const STORAGE_WARNING =
  'This browser’s storage is full or switched off, so your games may be lost when you close the tab. ' +
  'You can play on, and save any game as a file from its replay.';
