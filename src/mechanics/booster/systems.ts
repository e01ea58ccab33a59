import { resource } from '../../ecs/resource';
import type { ActionType } from '../../game/actions';
import { moveAll } from '../../game/board';
import { makeMove } from '../../game/cell-names';
import { ShuffleStream } from '../../game/chance';
import { Blasted, Clearable, Kind, Loose, Position, Special } from '../../game/components';
import { strike } from '../../game/firing';
import { bothWays } from '../../game/grid';
import { journeysOf, pieceAt } from '../../game/pieces';
import { CurrentAction, ExtraMoves, Result, Wave } from '../../game/resources';
import { rearrange } from '../../game/systems/shuffle';
import { actionIn } from '../../game/turns';
import type { GameSystem, GameWorld } from '../../game/world';

declare module '../../game/actions' {
  interface Actions {
    hammer: { cell: number };
    slip: Actions['swap'];
    stir: object;
    encore: object;
  }
}

declare module '../../game/events' {
  interface Events {
    /** The hammer hits the one piece in `taffies`. */
    hammer: { taffies: PieceAt[] };
    /** Two pieces trade places, without using up a move. */
    slip: Events['swap'];
    /** The board is rearranged, as in a `shuffle`. */
    stir: Events['shuffle'];
    /** A lost level goes on, with so many more `moves`. */
    encore: { moves: number };
  }
}

export const ENCORE_MOVES = 5;

export const BoostersUsed = resource<readonly ActionType[]>(
  'BoostersUsed',
  'The boosters that this game has used.',
  [],
);

const useUp = (world: GameWorld, type: ActionType): void =>
  world.write(BoostersUsed, [...world.read(BoostersUsed), type]);

export const hammer: GameSystem = {
  about: 'Gives one cell one hit, as a blast would, and so starts wave 1.',
  reads: [CurrentAction, Position],
  writes: [Blasted, Wave, BoostersUsed],
  emits: ['hammer'],
  run(world) {
    const { cell } = actionIn(world, 'hammer');
    const victim = world.board.occupants[cell];
    useUp(world, 'hammer');
    world.write(Wave, 1);
    strike(world, victim, cell);
    world.events?.push({ type: 'hammer', taffies: [pieceAt(world, victim)] });
    return 'done';
  },
};

export const slip: GameSystem = {
  about: 'Lets two loose neighbours trade places, whether or not that makes a match.',
  reads: [CurrentAction, Kind],
  writes: [Position, BoostersUsed],
  emits: ['slip'],
  run(world) {
    const move = actionIn(world, 'slip');
    const moves = bothWays(move);
    useUp(world, 'slip');
    world.events?.push({
      type: 'slip',
      move: makeMove(world.board, move),
      taffies: journeysOf(world, moves),
    });
    moveAll(world, moves);
    return 'done';
  },
};

export const stir: GameSystem = {
  about: 'Rearranges the taffies, as on a board that offers no move.',
  reads: [Loose, Clearable, Special],
  writes: [Position, Kind, ShuffleStream, BoostersUsed],
  emits: ['stir'],
  run(world) {
    useUp(world, 'stir');
    const taffies = rearrange(world) ?? [];
    world.events?.push({ type: 'stir', taffies });
    return 'done';
  },
};

export const encore: GameSystem = {
  about: 'Takes back the loss of a level that ran out of moves, and adds five.',
  writes: [Result, ExtraMoves, BoostersUsed],
  emits: ['encore'],
  run(world) {
    useUp(world, 'encore');
    world.write(Result, null);
    world.write(ExtraMoves, world.read(ExtraMoves) + ENCORE_MOVES);
    world.events?.push({ type: 'encore', moves: ENCORE_MOVES });
    return 'done';
  },
};
