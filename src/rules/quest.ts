import { GOALS, type Goal, goalsOf, type Level } from './level';
import { openStream, type Stream } from './random';

/** How far a level has got. */
export interface Quest {
  readonly level: Level;
  /** What each goal still lacks, in the order of `GOALS`. */
  readonly wanted: number[];
  cherriesToCome: number;
  /** The move being played has removed some fudge, which stops the rest from spreading. */
  fudgeRemoved: boolean;
  /** How many spare moves the bonus has used; null until it begins. */
  bonusMoves: number | null;
}

/** A stream for each random thing in a level, so that none shifts another. */
export type LevelStreams = Record<'cherries' | 'fudge' | 'bonus', Stream>;

export const openLevelStreams = (seed: string): LevelStreams => ({
  cherries: openStream(seed, 'cherries'),
  fudge: openStream(seed, 'fudge'),
  bonus: openStream(seed, 'bonus'),
});

export const beginQuest = (level: Level): Quest => ({
  level,
  wanted: GOALS.map((goal) => level.goals[goal] ?? 0),
  cherriesToCome: level.cherries?.more ?? 0,
  fudgeRemoved: false,
  bonusMoves: null,
});

export const copyQuest = (quest: Quest): Quest => ({ ...quest, wanted: quest.wanted.slice() });

/** The place of each goal in `wanted`. */
export const SLOT = Object.fromEntries(GOALS.map((goal, slot) => [goal, slot])) as Record<
  Goal,
  number
>;

/** Counts toward a goal, and returns how much of `amount` it had a use for. */
export function credit({ wanted }: Quest, slot: number, amount: number): number {
  const used = Math.min(wanted[slot], amount);
  wanted[slot] -= used;
  return used;
}

export const wantedByName = ({ level, wanted }: Quest): Record<string, number> =>
  Object.fromEntries(goalsOf(level).map((goal) => [goal, wanted[SLOT[goal]]]));

export const goalsMet = ({ wanted }: Quest): boolean => wanted.every((lacking) => lacking === 0);
