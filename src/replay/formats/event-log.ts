import { type GameRecord, gameAt } from '../record';
import { type MoveNode, pathTo } from '../tree';
import { writeSetup } from './write-file';

/** Writing an event takes far longer than playing it. */
const STEPS_AT_ONCE = 200;

/** JSON Lines, a short piece at a time: the start, then each event up to `end` with its move's number. */
export function* eventLog(
  record: GameRecord,
  end: MoveNode,
): Generator<{ ply: number; text: string }> {
  const piece = (ply: number, events: readonly object[]): { ply: number; text: string } => ({
    ply,
    text: events.map((event) => `${JSON.stringify({ ply, ...event })}\n`).join(''),
  });
  yield piece(0, [{ type: 'start', ...writeSetup(record.setup) }, ...(record.root.events ?? [])]);
  const game = gameAt(record, record.root);
  for (const { action, ply } of pathTo(end)) {
    if (action) game.submit(action);
    while (game.next) yield piece(ply, game.advance(STEPS_AT_ONCE));
  }
}
