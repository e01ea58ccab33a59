import { makeAction } from '../game/actions';
import { makeBoard } from '../game/board-text';
import { describeEvent } from '../game/event-rules';
import { Game } from '../game/game';
import { readGrid } from '../game/pieces';
import { Wave } from '../game/resources';
import { type GameRecord, mainLine } from '../replay/record';
import { drawBoard } from './draw-board';

/** The main line as the inspector steps it: each system, its events, and the board after it. */
export function* trace(record: GameRecord): Generator<string> {
  const game = Game.start(record.setup);
  const { world } = game;
  for (const { action, ply } of mainLine(record)) {
    if (action) game.submit(action);
    yield action ? `== move ${ply}: ${makeAction(world.board, action)}\n` : '== start\n';
    for (let number = 1; game.next; number++) {
      const system = game.next;
      const events = game.step().map((event) => `   ${event.type}: ${describeEvent(event)}`);
      const wave = world.read(Wave) ? `, wave ${world.read(Wave)}` : '';
      const board = drawBoard(makeBoard(readGrid(world)));
      yield `${[`-- step ${number}: ${system}${wave}`, ...events, ...board].join('\n')}\n`;
    }
  }
}
