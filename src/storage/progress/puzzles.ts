import * as v from 'valibot';
import type { Level } from '../../game/level';
import { Collection } from '../collection';
import { isDate, streakOf } from '../dates';
import { count, time } from '../fields';
import { highest } from '../ranks';
import { keyOfLevel } from './level-progress';

const digest = v.pipe(v.string(), v.regex(/^[a-z\d]+$/));
const solve = v.object({ moves: count, assisted: v.boolean() });

export type Solve = v.InferOutput<typeof solve>;

/** The best solution of each puzzle, by its level's digest, so that the book can be reordered. */
export const puzzlesSolved = new Collection<Solve>({
  name: 'puzzles.solved',
  key: digest,
  schema: solve,
  merge: highest(({ moves, assisted }) => [Number(!assisted), -moves]),
});

/** When the player last had help with each puzzle. */
export const puzzlesHelped = new Collection<number>({
  name: 'puzzles.helped',
  key: digest,
  schema: time,
  merge: (a, b) => Math.max(a, b),
});

/** The days whose puzzle was solved on the day. */
export const puzzleDays = new Collection<true>({
  name: 'puzzles.days',
  key: v.pipe(v.string(), v.check(isDate)),
  schema: v.literal(true),
  merge: () => true,
});

/** It does nothing for a level that is no puzzle. */
export function notePuzzleHelp(level: Level | null): void {
  if (level?.puzzle) puzzlesHelped.add(keyOfLevel(level), Date.now());
}

export const puzzleStreak = (today: string): number =>
  streakOf(new Set(puzzleDays.all.keys()), today);
