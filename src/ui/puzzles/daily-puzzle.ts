import ENTRIES from '../../../assets/puzzles/daily.json';
import { nameOfDaily } from '../../page/puzzle-words';
import { type Puzzle, type PuzzleEntry, readPuzzle } from '../../replay/formats/puzzle-book';
import { addDays } from '../../storage/dates';

/** The day of the first entry. It is a Monday, since each week of entries rises from easy to hard. */
const FIRST_DAY = '2026-12-28';
const DAY_MS = 86_400_000;

const entries: readonly PuzzleEntry[] = ENTRIES;

function placeInCycle(date: string, length: number): number {
  const days = (Date.parse(date) - Date.parse(FIRST_DAY)) / DAY_MS;
  return ((days % length) + length) % length;
}

/** It is named for its day, so that the library tells one from another. */
export function puzzleOf(date: string): Puzzle {
  const { level, fewest } = readPuzzle(entries[placeInCycle(date, entries.length)]);
  return { level: { ...level, name: nameOfDaily(date) }, fewest };
}

/** Monday to Sunday. */
export const weekOf = (date: string): string[] =>
  Array.from({ length: 7 }, (_, day) => addDays(date, day - placeInCycle(date, 7)));
