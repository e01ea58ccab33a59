import type { Words } from '../../language/language';
import { t } from './messages/stretches';

export const LEVELS_A_STRETCH = 8;

/** The parts of the Boardwalk, which is walked from dawn to night. */
export const STRETCH_NAMES: readonly Words[] = [
  t.stall,
  t.beach,
  t.ropes,
  t.harbour,
  t.point,
  t.cliffs,
  t.cove,
  t.fair,
  t.wharf,
  t.end,
];

/** Counted from 0. Levels past the last stretch belong to it. */
export const stretchOf = (number: number): number =>
  Math.min(Math.floor((number - 1) / LEVELS_A_STRETCH), STRETCH_NAMES.length - 1);
