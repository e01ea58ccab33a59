import type { Status } from '../../game/ending';
import { MODE_NAMES, type Mode } from '../../game/modes';
import { MODE_TITLES, STATUS_WORDS } from '../../page/words';
import type { Summary } from '../../storage/summary';

type Order = (a: Summary, b: Summary) => number;

export interface Filter {
  readonly text: string;
  readonly mode: Mode | 'level' | null;
  readonly status: Status | null;
  readonly order: Order;
}

export const MODE_FILTERS: [Filter['mode'], string][] = [
  [null, 'All modes'],
  ...MODE_NAMES.map((mode): [Mode, string] => [mode, MODE_TITLES[mode]]),
  ['level', 'Levels'],
];

export const STATUS_FILTERS = [[null, 'All results'], ...Object.entries(STATUS_WORDS)] as [
  Status | null,
  string,
][];

export const ORDERS: [Order, string][] = [
  [(a, b) => b.updated - a.updated, 'Newest'],
  [(a, b) => a.updated - b.updated, 'Oldest'],
  [(a, b) => b.score - a.score, 'Top score'],
  [(a, b) => b.moves - a.moves, 'Longest'],
];

export const ANY_FILTER: Filter = { text: '', mode: null, status: null, order: ORDERS[0][0] };

export function applyFilter(
  games: readonly Summary[],
  { text, mode, status, order }: Filter,
): Summary[] {
  const wanted = text.trim().toLowerCase();
  return games
    .filter((game) => mode === null || mode === (game.level ? 'level' : game.mode))
    .filter((game) => game.status === (status ?? game.status))
    .filter((game) =>
      `${game.name ?? ''} ${game.level?.name ?? ''} ${game.seed}`.toLowerCase().includes(wanted),
    )
    .sort(order);
}
