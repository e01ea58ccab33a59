import type { Level } from '../../game/level';
import { PUZZLE_SETS, PUZZLES, type Puzzle } from '../../replay/formats/puzzle-book';
import type { GameRecord } from '../../replay/record';
import { localDate } from '../../storage/dates';
import { timeOf } from '../../storage/games/save';
import { keyOfLevel } from '../../storage/progress/level-progress';
import { puzzlesSolved, type Solve } from '../../storage/progress/puzzles';
import { puzzleOf } from './daily-puzzle';

const keys = new WeakMap<Level, string>();

/** A level's digest, kept since the list asks for those of the whole book with every change. */
export function keyOf(level: Level): string {
  const key = keys.get(level) ?? keyOfLevel(level);
  keys.set(level, key);
  return key;
}

export const bestSolveOf = (level: Level): Solve | undefined => puzzlesSolved.get(keyOf(level));

/** A puzzle that comes with the game: one with a number in the book, or a day's. */
export interface Shipped extends Puzzle {
  readonly number?: number;
  /** That of its set. */
  readonly idea?: string;
  readonly date?: string;
}

/** The day on which a game was begun, if its file says. */
export function dayBegun({ notes }: GameRecord): string | undefined {
  const began = timeOf(notes.date);
  return began === null ? undefined : localDate(new Date(began));
}

/** Knows a puzzle by its board and rules, whatever its name and however it was opened. Only these days' are tried. */
export function findShipped(level: Level, days: readonly (string | undefined)[]): Shipped | null {
  const candidates: Shipped[] = [
    ...days.flatMap((date) => (date ? { ...puzzleOf(date), date } : [])),
    ...PUZZLE_SETS.flatMap(({ puzzles, about }) =>
      puzzles.map((puzzle) => ({ ...puzzle, number: PUZZLES.indexOf(puzzle) + 1, idea: about })),
    ),
  ];
  return candidates.find((puzzle) => keyOf(puzzle.level) === keyOf(level)) ?? null;
}

/** The number of the first unsolved puzzle; null if there is none. */
export function nextUnsolved(): number | null {
  return PUZZLES.findIndex(({ level }) => !bestSolveOf(level)) + 1 || null;
}
