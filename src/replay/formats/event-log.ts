import type { GameRecord } from '../record';
import { reportMoves } from '../report';
import type { MoveNode } from '../tree';
import { writeSetup } from './write-file';

/** JSON Lines, a piece at a time: the start, then each event up to `end` with its move's number. */
export function* eventLog(record: GameRecord, end: MoveNode): Generator<string> {
  const linesOf = (ply: number, events: readonly object[]): string =>
    events.map((event) => `${JSON.stringify({ ply, ...event })}\n`).join('');
  yield linesOf(0, [{ type: 'start', ...writeSetup(record.setup) }, ...(record.root.events ?? [])]);
  let ply = 0;
  for (const { events } of reportMoves(record, end)) yield linesOf(++ply, events);
}
