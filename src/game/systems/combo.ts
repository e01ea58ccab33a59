import { cellOf } from '../board';
import { makeCell } from '../cell-names';
import { Blasted, Clearable, HitPoints, Kind, Position, Special, Spent } from '../components';
import { strike } from '../firing';
import { attach, piecesAt } from '../pieces';
import { CurrentAction, Wave } from '../resources';
import { comboOf, fitsInOrder, isHittable, isPlain } from '../specials';
import { actionIn } from '../turns';
import type { GameSystem } from '../world';

export const combo: GameSystem = {
  about: 'Sets off two swapped specials together, as wave 1.',
  reads: [CurrentAction, Position, Kind, Clearable, HitPoints],
  writes: [Special, Blasted, Spent, Wave],
  emits: ['combo', 'transform'],
  run(world) {
    const { board } = world;
    const { from, to } = actionIn(world, 'swap');
    const [a, b] = [board.occupants[from], board.occupants[to]];
    const found = comboOf(world, a, b);
    if (!found) throw new Error('The combo system ran without a combo');
    const pair = fitsInOrder(world, found, a, b) ? ([a, b] as const) : ([b, a] as const);
    const { centre, area, spent, transform, arm } = found.plan(world, pair, to);
    world.write(Wave, 1);

    const hit = area.map((cell) => board.occupants[cell]).filter((it) => isHittable(world, it));
    for (const special of spent) world.add(special, Spent);
    for (const entity of hit) strike(world, entity, centre);
    arm?.();
    world.events?.push({
      type: 'combo',
      name: found.name,
      cell: makeCell(board, centre),
      taffies: piecesAt(world, hit),
    });

    const plain = hit.filter((entity) => isPlain(world, entity));
    if (!transform || plain.length === 0) return 'done';
    for (const taffy of plain) attach(world, taffy, transform(cellOf(world, taffy)));
    world.events?.push({ type: 'transform', taffies: piecesAt(world, plain) });
    return 'done';
  },
};
