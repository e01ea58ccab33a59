import type { Status } from '../../game/ending';
import { MODE_NAMES, type Mode } from '../../game/modes';
import { STATUSES, statusWord } from '../../page/status-words';
import { modeTitle } from '../../page/words';
import { newestFirst, type Summary } from '../../storage/games/summary';
import { isPuzzle, statusOf, wordsOf } from './card-words';

type Order = (a: Summary, b: Summary) => number;

export interface Filter {
  readonly text: string;
  readonly mode: Mode | 'level' | 'puzzle' | null;
  readonly status: Status | null;
  readonly order: Order;
}

export const MODE_FILTERS: [Filter['mode'], string][] = [
  [null, 'All modes'],
  ...MODE_NAMES.map((mode): [Mode, string] => [mode, modeTitle(mode)]),
  ['level', 'Levels'],
  ['puzzle', 'Puzzles'],
];

export const STATUS_FILTERS = [
  [null, 'All results'],
  ...STATUSES.map((status) => [status, statusWord(status)]),
] as [Status | null, string][];

export const ORDERS: [Order, string][] = [
  [newestFirst, 'Newest'],
  [(a, b) => newestFirst(b, a), 'Oldest'],
  [(a, b) => b.score - a.score, 'Top score'],
  [(a, b) => b.moves - a.moves, 'Longest'],
];

export const ANY_FILTER: Filter = { text: '', mode: null, status: null, order: ORDERS[0][0] };

function isFoundBy(game: Summary, term: string): boolean {
  const words = wordsOf(game).toLowerCase();
  const level = /^level\s*(\d+)$/.exec(term)?.[1];
  // "level 1" is not to find level 12.
  return level ? new RegExp(`level ?${level}(?!\\d)`).test(words) : words.includes(term);
}

export function applyFilter(
  games: readonly Summary[],
  { text, mode, status, order }: Filter,
): Summary[] {
  const terms = text.toLowerCase().match(/level\s*\d+(?!\S)|\S+/g) ?? [];
  return games
    .filter(
      (game) =>
        mode === null || mode === (isPuzzle(game) ? 'puzzle' : game.level ? 'level' : game.mode),
    )
    .filter((game) => status === null || status === statusOf(game))
    .filter((game) => terms.every((term) => isFoundBy(game, term)))
    .sort(order);
}
