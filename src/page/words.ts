import type { Ending } from '../game/ending';
import { ruleFor } from '../game/event-rules';
import type { Level } from '../game/level';
import type { Mode } from '../game/modes';
import { describePiece } from '../game/notation';
import { formatNumber } from '../language/format';
import type { MoveNode } from '../replay/tree';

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

const ENDING_REASONS: Partial<Record<Ending['reason'], string>> = {
  'target reached': 'Target reached',
  'out of moves': 'All moves played',
  'no move left': 'No move left on the board',
  'out of time': 'The clock ran out',
  finished: 'Game finished',
  'goals met': 'Every goal met',
  'no shuffle helps': 'No arrangement of the taffies offers a move',
};

/** A mechanic's own reason is worded well enough to stand as it is. */
export const describeEnding = ({ reason }: Ending): string =>
  ENDING_REASONS[reason] ?? capitalise(reason);

/** What a move did, in a sentence or two. */
export function describeMove({ summary }: MoveNode): string {
  const { points, waves, crafted, blasts, combo, shuffled, news, bonus } = summary;
  const sentences = [
    combo && `${combo.replace('-', ' and ')} combo`,
    waves > 0 && `${countOf(points - bonus, 'point')}${waves > 1 ? ` in ${waves} waves` : ''}`,
    blasts > 0 && `${countOf(blasts, 'special')} fired`,
    crafted.length > 0 && `made ${crafted.map(describePiece).join(' and ')}`,
    ...news.map((event) => ruleFor(event).announce?.(event as never)),
    bonus > 0 && `a bonus of ${countOf(bonus, 'point')}`,
    shuffled && 'no move was left, so the board was shuffled',
  ];
  return sentences.flatMap((text) => (text ? asSentence(text) : [])).join(' ');
}

export const firstFew = (sentences: readonly string[]): string =>
  sentences.slice(0, 3).join(' ') +
  (sentences.length > 3 ? ` And ${sentences.length - 3} more.` : '');

export const STORAGE_WARNING =
  'This browser’s storage is full or switched off, so your games may be lost when you close the tab. ' +
  'You can play on, and save any game as a file from its replay.';
