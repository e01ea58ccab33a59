import { layOutWorld, submitMove } from '../ecs/game';
import { step } from '../ecs/schedule';
import { readGrid } from '../ecs/taffies';
import { describeEvent } from '../replay/formats/event-log';
import { type GameRecord, mainLine } from '../replay/record';
import { makeBoard, makeMove } from '../rules/notation';
import { drawBoard } from './draw-board';

/** The main line as the inspector steps it: each system, its events, and the board after it. */
export function* trace(record: GameRecord): Generator<string> {
  const world = layOutWorld(record.setup);
  for (const { move, ply } of mainLine(record)) {
    if (move) submitMove(world, move);
    yield move ? `== move ${ply}: ${makeMove(record.setup.rules, move)}\n` : '== start\n';
    for (let number = 1; world.state.phase !== 'waiting'; number++) {
      const system = world.state.phase;
      const events = step(world).map((event) => `   ${event.type}: ${describeEvent(event)}`);
      const wave = world.state.wave ? `, wave ${world.state.wave}` : '';
      const board = drawBoard(makeBoard(readGrid(world)));
      yield `${[`-- step ${number}: ${system}${wave}`, ...events, ...board].join('\n')}\n`;
    }
  }
}
