import type { MoveNode } from '../record/tree';
import type { Mode } from '../rules/modes';
import { parsePiece } from '../rules/notation';
import type { Ending, Status } from '../rules/outcome';
import { describePiece } from '../rules/piece';

export const MODE_TITLES: Record<Mode, string> = { classic: 'Classic', rush: 'Rush', zen: 'Zen' };

export const formatNumber = (value: number): string => value.toLocaleString('en-US');

export const countOf = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

export const asSentence = (text: string): string =>
  `${text.charAt(0).toUpperCase()}${text.slice(1)}${/[.?!]$/.test(text) ? '' : '.'}`;

export function titleOf({ status, reason }: Ending): string {
  if (status === 'over') return reason === 'finished' ? 'Well played!' : 'Game over';
  return status === 'won' ? 'You won!' : 'You lost';
}

export const STATUS_WORDS: Record<Status, string> = {
  playing: 'Unfinished',
  won: 'Won',
  lost: 'Lost',
  over: 'Finished',
};

export const ENDING_REASONS: Record<Ending['reason'], string> = {
  'target reached': 'Target reached',
  'out of moves': 'All moves played',
  'no move left': 'No move left on the board',
  finished: 'Game finished',
};

/** What a move did, in a sentence or two. */
export function describeMove({ summary }: MoveNode): string {
  const { points, waves, crafted, blasts, combo, shuffled } = summary;
  const sentences = [
    combo && `${combo.replace('-', ' and ')} combo`,
    `${countOf(points, 'point')}${waves > 1 ? ` in ${waves} waves` : ''}`,
    blasts > 0 && `${countOf(blasts, 'special')} fired`,
    crafted.length > 0 &&
      `made ${crafted.map((piece) => describePiece(parsePiece(piece))).join(' and ')}`,
    shuffled && 'no move was left, so the board was shuffled',
  ];
  return sentences.flatMap((text) => (text ? asSentence(text) : [])).join(' ');
}
