import type { Level } from '../../game/level';
import { readLevelFile } from './level-file';

/** A puzzle as it is shipped. A test proves each `fewest`. */
export interface PuzzleEntry {
  readonly fewest: number;
  /** A level file. */
  readonly level: unknown;
}

interface SetFile {
  readonly name: string;
  /** One line on the set's idea. */
  readonly about: string;
  readonly puzzles: readonly PuzzleEntry[];
}

export interface Puzzle {
  readonly level: Level;
  /** The length of its shortest solution. */
  readonly fewest: number;
}

export interface PuzzleSet extends Omit<SetFile, 'puzzles'> {
  readonly puzzles: readonly Puzzle[];
}

export const readPuzzle = ({ level, fewest }: PuzzleEntry): Puzzle => ({
  level: readLevelFile(level),
  fewest,
});

const FILES = import.meta.glob('../../../assets/puzzles/[0-9]*.json', {
  eager: true,
  import: 'default',
}) as Record<string, SetFile>;

/** In the order of the numbers that begin their files' names. */
export const PUZZLE_SETS: readonly PuzzleSet[] = Object.keys(FILES)
  .sort()
  .map((path) => ({ ...FILES[path], puzzles: FILES[path].puzzles.map(readPuzzle) }));

/** Puzzle 1 is the first. */
export const PUZZLES: readonly Puzzle[] = PUZZLE_SETS.flatMap(({ puzzles }) => puzzles);
