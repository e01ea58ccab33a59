import type { Rules } from './modes';

const FLAT_POINTS = 10;
const BLASTED_POINTS = 20;

/** The points for a group of `size` cells, cleared in the given wave. */
export function groupPoints({ scoring }: Rules, wave: number, size: number): number {
  if (scoring === 'flat') return size * FLAT_POINTS;
  return wave * (size >= 5 ? 100 : size === 4 ? 60 : 30);
}

/** The points for `count` taffies that a blast or a combo cleared. */
export const blastPoints = ({ scoring }: Rules, wave: number, count: number): number =>
  count * (scoring === 'flat' ? FLAT_POINTS : wave * BLASTED_POINTS);

export const starsFor = ({ stars }: Rules, score: number): number =>
  stars?.filter((needed) => score >= needed).length ?? 0;
