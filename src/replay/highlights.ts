import type { MoveNode } from './tree';

/** What a move scored by itself, without a won level's bonus. */
export const pointsOf = ({ summary }: MoveNode): number => summary.points - summary.bonus;

/** The move of a line that scored most, and the earliest of equals. Only a line without moves gives its root. */
export const bestMoveOf = (line: readonly MoveNode[]): MoveNode =>
  line.reduce((best, node) => (!best.parent || pointsOf(node) > pointsOf(best) ? node : best));

/** In waves. */
export const longestCascadeOf = (line: readonly MoveNode[]): number =>
  line.reduce((most, { summary }) => Math.max(most, summary.waves), 0);
