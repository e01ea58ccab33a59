import type { Ending } from './ending';
import type { Rules } from './modes';
import type { Start } from './ruleset';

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

export const ALL_STARS = 3;

/** A level gives stars only when it is won, and then at least one. */
export function starsFor(
  { rules, level }: Start,
  { score, ending, mostStars }: { score: number; ending: Ending | null; mostStars: number },
): number {
  const stars = rules.stars?.filter((needed) => score >= needed).length ?? 0;
  if (!level) return stars;
  return ending?.status === 'won' ? Math.min(mostStars, Math.max(1, stars)) : 0;
}
