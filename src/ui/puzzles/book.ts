import type { Level } from '../../game/level';
import { PUZZLES, type Puzzle } from '../../replay/formats/puzzle-book';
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
    ...PUZZLES.map((puzzle, index) => ({ ...puzzle, number: index + 1 })),
  ];
  return candidates.find((puzzle) => keyOf(puzzle.level) === keyOf(level)) ?? null;
}

/** The first unsolved puzzle after this number, going round from the last to the first; null if there is none. */
export function nextUnsolved(after = 0): number | null {
  const numbers = PUZZLES.map((_, step) => ((after + step) % PUZZLES.length) + 1);
  return numbers.find((number) => !bestSolveOf(PUZZLES[number - 1].level)) ?? null;
}
