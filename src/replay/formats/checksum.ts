import { makeBoard } from '../../game/board-text';
import { readGrid } from '../../game/pieces';
import { hashText } from '../../game/random';
import { Moves, Score } from '../../game/resources';
import type { GameWorld } from '../../game/world';

/** Eight hex digits that stand for a position. Saved files hold one, so its recipe is fixed. */
export function checksumOf(world: GameWorld): string {
  const text = `${makeBoard(readGrid(world)).join('/')};${world.read(Score)};${world.read(Moves)}`;
  return hashText(text).toString(16).padStart(8, '0');
}
