import type { MoveNode } from './tree';

/** How a game's score grew, which is enough to race it and gives none of its moves away. */
export interface Ghost {
  /** After each number of swaps, from 0. */
  readonly scores: readonly number[];
  /** When each of those was reached on the player's clock, in milliseconds. */
  readonly times: readonly number[];
}

/** `line` starts at the root. An action that is no swap counts with the swap before it. */
export function ghostOf(line: readonly MoveNode[]): Ghost {
  const [scores, times] = [[0], [0]];
  let time = 0;
  for (const { action, score, thinkMs } of line) {
    time += thinkMs ?? 0;
    if (action?.type === 'swap') {
      scores.push(score);
      times.push(time);
    } else scores[scores.length - 1] = score;
  }
  return { scores, times };
}

/** A ghost whose game is over stays at its last score. */
export const scoreAfter = ({ scores }: Pick<Ghost, 'scores'>, moves: number): number =>
  scores[Math.min(moves, scores.length - 1)];

export const scoreAt = ({ scores, times }: Ghost, ms: number): number =>
  scores[times.findLastIndex((time) => time <= ms)];
