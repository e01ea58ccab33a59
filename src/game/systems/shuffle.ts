import { makeCell } from '../cell-names';
import { readChance, ShuffleStream } from '../chance';
import { Clearable, Kind, Loose, Position, Special } from '../components';
import { reshuffle } from '../deal';
import type { Ending } from '../ending';
import { endGame } from '../ending';
import type { Events } from '../events';
import { cellNameOf, pieceOf, serialOf } from '../pieces';
import { Result } from '../resources';
import type { GameSystem, GameWorld } from '../world';

/** Only a level's layout can be so cramped. */
const NO_SHUFFLE_HELPS: Ending = { status: 'lost', reason: 'no shuffle helps' };

export const shuffle: GameSystem = {
  about: 'Rearranges a board that offers no move, or ends a level in which that cannot help.',
  reads: [Loose, Clearable, Special],
  writes: [Position, Kind, ShuffleStream, Result],
  emits: ['shuffle', 'end'],
  run(world) {
    const taffies = rearrange(world);
    if (taffies) world.events?.push({ type: 'shuffle', taffies });
    else endGame(world, NO_SHUFFLE_HELPS);
    return 'done';
  },
};

/** Reshuffles, and tells who went where. Null if nothing gives a move, and the board is as it was. */
export function rearrange(world: GameWorld): Events['shuffle']['taffies'] | null {
  const stream = { ...readChance(world, ShuffleStream) };
  const shuffled = reshuffle(world, stream);
  world.write(ShuffleStream, stream);
  if (!shuffled || !world.events) return shuffled && [];
  return shuffled.map(({ taffy, from }) => ({
    taffy: serialOf(world, taffy),
    from: makeCell(world.board, from),
    to: cellNameOf(world, taffy),
    piece: pieceOf(world, taffy),
  }));
}
