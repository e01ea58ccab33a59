import type { Entity } from '../../ecs/component';
import { colOf, rowOf } from '../grid';
import { addPiece, piecesAt } from '../pieces';
import { Groups, NextSerial } from '../resources';
import type { GameSystem } from '../world';

export const craft: GameSystem = {
  about: 'Places the specials that this wave’s groups have earned.',
  writes: [Groups, NextSerial],
  creates: true,
  emits: ['craft'],
  run(world) {
    const { board } = world;
    const specials: Entity[] = [];
    for (const group of world.read(Groups)) {
      if (!group.craft) continue;
      const { cell, recipe } = group.craft;
      specials.push(addPiece(world, rowOf(board, cell), colOf(board, cell), recipe));
    }
    world.write(Groups, Groups.initial);

    if (specials.length > 0) {
      world.events?.push({ type: 'craft', taffies: piecesAt(world, specials) });
    }
    return 'done';
  },
};
