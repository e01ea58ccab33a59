import { Or, query } from '../../ecs/query';
import { Blasted, Matched, Position, Protected } from '../../game/components';
import { changeEach } from '../../game/damage';
import { endGame } from '../../game/ending';
import { credit, goalsMet } from '../../game/goals';
import { detach, piecesAt } from '../../game/pieces';
import { CurrentAction, Result, Wanted } from '../../game/resources';
import { isSwapping } from '../../game/turns';
import type { GameSystem } from '../../game/world';
import { FUSE, FUSES, Fuse, GOAL, Unlit } from './part';

export const defuse: GameSystem = {
  about: 'Puts out the fuse of each taffy that is about to be cleared.',
  query: query(Fuse, Or(Matched, Blasted)),
  reads: [Position],
  writes: [Fuse, Protected, Wanted],
  emits: ['defuse', 'collect'],
  run(world, hit) {
    if (hit.length === 0) return 'done';
    const taffies = changeEach(world, hit, (taffy) => detach(world, taffy, FUSE));
    world.events?.push({ type: 'defuse', taffies });
    credit(world, GOAL, hit);
    return 'done';
  },
};

export const burn: GameSystem = {
  about: 'After a swap that does not win, shortens every fuse. One that runs out loses the level.',
  query: FUSES,
  reads: [Position, CurrentAction, Wanted],
  writes: [Fuse, Unlit, Result],
  emits: ['burn', 'explode', 'end'],
  run(world, all) {
    const fuses = all.filter((taffy) => !world.has(taffy, Unlit));
    for (const taffy of all) world.remove(taffy, Unlit);
    if (fuses.length === 0 || !isSwapping(world) || goalsMet(world)) return 'done';
    const taffies = changeEach(world, fuses, (taffy) => {
      world.set(taffy, Fuse.left, world.get(taffy, Fuse.left) - 1);
    });
    world.events?.push({ type: 'burn', taffies });

    const burntOut = fuses.filter((taffy) => world.get(taffy, Fuse.left) === 0);
    if (burntOut.length === 0) return 'done';
    world.events?.push({ type: 'explode', taffies: piecesAt(world, burntOut) });
    endGame(world, { status: 'lost', reason: 'a fuse burnt out' });
    return 'done';
  },
};
