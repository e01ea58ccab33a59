import type { Status } from '../game/ending';

export const STATUS_WORDS: Record<Status, string> = {
  playing: 'Unfinished',
  won: 'Won',
  lost: 'Lost',
  over: 'Finished',
};

const PUZZLE_STATUS_WORDS: Record<Status, string> = {
  ...STATUS_WORDS,
  won: 'Solved',
  lost: 'Not solved',
};

export const statusWord = (status: Status, isPuzzle = false): string =>
  (isPuzzle ? PUZZLE_STATUS_WORDS : STATUS_WORDS)[status];
