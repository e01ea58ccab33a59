import { query } from '../../ecs/query';
import { cellOf, sortByCell } from '../../game/board';
import { HOLE_PART } from '../../game/parts';
import { variantOf } from '../../game/pieces';
import { Wanted } from '../../game/resources';
import type { Ruleset } from '../../game/ruleset';
import type { GameWorld } from '../../game/world';

/** Above any cell's number, and still one byte. */
const END_OF_PART = 255;

/**
 * A function that gives two positions of one puzzle the same text exactly when they have the same
 * pieces and lack the same. The score is left out, since only a goal cares for it.
 */
export function keyMaker({ parts }: Ruleset): (world: GameWorld) => string {
  const changing = parts
    .filter((part) => part !== HOLE_PART)
    .map((part) => ({ part, bearers: query(part.component) }));
  return (world) => {
    const codes: number[] = [];
    for (const kind of world.board.kinds) codes.push(kind);
    for (const { part, bearers } of changing) {
      for (const piece of sortByCell(world, world.select(bearers)))
        codes.push(cellOf(world, piece), variantOf(world, piece, part));
      codes.push(END_OF_PART);
    }
    for (const lacking of world.read(Wanted))
      codes.push(lacking & 255, (lacking >> 8) & 255, lacking >> 16);
    return String.fromCharCode(...codes);
  };
}
