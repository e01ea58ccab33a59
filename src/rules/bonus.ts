import type { Cell, Grid } from './grid';
import { ACROSS, DOWN, isFreeTaffy, isPlainTaffy, pieceOf } from './piece';
import type { Quest } from './quest';
import { draw, type Stream } from './random';
import type { Placement } from './specials';

/** One firing of a won level's bonus. Waves follow it as they follow a move. */
export interface Volley {
  /** The taffy that a spare move turns striped first. */
  readonly stripe: Placement | null;
  /** The specials that fire, that one included. */
  readonly cells: readonly Cell[];
}

/**
 * Takes the next volley: first the specials left, then one for each spare move, in which any
 * specials made since fire too. Null once they are used up, so a bonus always ends.
 */
export function takeVolley(quest: Quest, grid: Grid, moves: number, stream: Stream): Volley | null {
  const taffies = [...grid.pieces.keys()].filter((cell) => isFreeTaffy(grid.pieces[cell]));
  const plain = taffies.filter((cell) => isPlainTaffy(grid.pieces[cell]));
  const specials = taffies.filter((cell) => !plain.includes(cell));
  if (quest.bonusMoves === null) {
    quest.bonusMoves = 0;
    if (specials.length > 0) return { stripe: null, cells: specials };
  }
  if (moves + quest.bonusMoves >= quest.level.moveLimit || plain.length === 0) return null;

  quest.bonusMoves++;
  const cell = plain[draw(stream, plain.length)];
  const piece = pieceOf(grid.pieces[cell], draw(stream, 2) === 0 ? ACROSS : DOWN);
  return { stripe: { cell, piece }, cells: [cell, ...specials] };
}
