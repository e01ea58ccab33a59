import { describeEvent, serialsIn } from '../../game/event-rules';
import type { EventType, GameEvent } from '../../game/events';
import { Wave } from '../../game/resources';
import type { SystemName } from '../../game/schedule';
import type { GameRecord } from '../../replay/record';
import { gameBefore, type MoveStart, runSteps } from '../../replay/steps';

/** One line of the log: an event, or a step that emitted none. */
export interface Entry {
  readonly move: MoveStart;
  /** Its step of the move, counted from 1. */
  readonly index: number;
  readonly wave: number;
  readonly system: SystemName;
  readonly type: EventType | null;
  readonly text: string;
}

export interface LogFilter {
  readonly type: EventType | null;
  readonly cell: string | null;
  readonly serial: number | null;
}

const names = (value: unknown, cell: string): boolean =>
  typeof value === 'object' && value !== null
    ? Object.values(value).some((inner) => names(inner, cell))
    : value === cell;

const passes = (event: GameEvent, { type, cell, serial }: LogFilter): boolean =>
  (type === null || event.type === type) &&
  (cell === null || names(event, cell)) &&
  (serial === null ||
    serialsIn(event).includes(serial) ||
    (event.type === 'blast' && event.source.taffy === serial));

/** The entries of each of some consecutive moves. Without a filter, silent steps are among them. */
export function* entriesOf(
  record: GameRecord,
  moves: readonly MoveStart[],
  filter: LogFilter | null,
): Generator<Entry[]> {
  if (moves.length === 0) return;
  let game = gameBefore(record, moves[0].base, null);
  for (const move of moves) {
    game.submit(move.action);
    const entries: Entry[] = [];
    let index = 0;
    for (const { system, events, game: after } of runSteps(record, move, game)) {
      game = after;
      const place = { move, index: ++index, wave: game.world.read(Wave), system };
      if (!filter && events.length === 0) entries.push({ ...place, type: null, text: '' });
      for (const event of events) {
        if (!filter || passes(event, filter))
          entries.push({ ...place, type: event.type, text: describeEvent(event) });
      }
    }
    yield entries;
  }
}
