import type { Status } from '../../game/ending';
import { MODE_NAMES, type Mode } from '../../game/modes';
import type { Words } from '../../language/language';
import { t as common } from '../../page/messages/common';
import { t as modes } from '../../page/messages/modes';
import { STATUSES, statusWord } from '../../page/status-words';
import { modeTitle } from '../../page/words';
import { newestFirst, type Summary } from '../../storage/games/summary';
import { isPuzzle, statusOf, wordsOf } from './card-words';
import { t } from './messages/screen';

type Order = (a: Summary, b: Summary) => number;

export interface Filter {
  readonly text: string;
  readonly mode: Mode | 'level' | 'puzzle' | null;
  readonly status: Status | null;
  readonly order: Order;
}

export const modeFilters = (): [Filter['mode'], string][] => [
  [null, t.allModes()],
  ...MODE_NAMES.map((mode): [Mode, string] => [mode, modeTitle(mode)]),
  ['level', t.levels()],
  ['puzzle', common.puzzles()],
];

export const statusFilters = (): [Status | null, string][] => [
  [null, t.allResults()],
  ...STATUSES.map((status): [Status, string] => [status, statusWord(status)]),
];

const ORDERS: [Order, Words][] = [
  [newestFirst, t.newest],
  [(a, b) => newestFirst(b, a), t.oldest],
  [(a, b) => b.score - a.score, t.topScore],
  [(a, b) => b.moves - a.moves, t.longest],
];

export const orders = (): [Order, string][] => ORDERS.map(([order, name]) => [order, name()]);

export const ANY_FILTER: Filter = { text: '', mode: null, status: null, order: newestFirst };

/** A search minds neither capitals nor accents. */
const folded = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** The word before a level's number, in the player's language. */
const levelWord = (): string => folded(modes.level({ number: '' })).replace(/\P{L}/gu, '');

/** A test for each term of a search. "level 1" is one term, and is not to find level 12. */
function testsOf(text: string): ((words: string) => boolean)[] {
  const level = levelWord();
  const terms = folded(text).matchAll(new RegExp(`${level}\\s*(\\d+)(?!\\S)|\\S+`, 'g'));
  return [...terms].map(
    ([term, number]) =>
      (words) =>
        number ? new RegExp(`${level}\\s?${number}(?!\\d)`).test(words) : words.includes(term),
  );
}

export function applyFilter(
  games: readonly Summary[],
  { text, mode, status, order }: Filter,
): Summary[] {
  const tests = testsOf(text);
  return games
    .filter(
      (game) =>
        mode === null || mode === (isPuzzle(game) ? 'puzzle' : game.level ? 'level' : game.mode),
    )
    .filter((game) => status === null || status === statusOf(game))
    .filter((game) => tests.every((test) => test(folded(wordsOf(game)))))
    .sort(order);
}
