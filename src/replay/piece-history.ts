import type { GameEvent } from '../ecs/events';
import { playMove } from '../ecs/game';
import { describePiece } from '../rules/describe';
import type { Move } from '../rules/grid';
import { parsePiece } from '../rules/notation';
import { movesOf } from './from-moves';
import { type GameRecord, worldAt } from './record';
import { type MoveNode, pathTo } from './tree';

export interface HistoryEntry {
  /** The move, counted from 1; 0 is the deal. */
  readonly ply: number;
  /** The event's place among those of its move. */
  readonly index: number;
  readonly type: GameEvent['type'] | 'deal';
  readonly detail: string;
}

/** What an event says about one taffy, or null if it does not name it. */
function partIn(event: GameEvent, serial: number): string | null {
  if (event.type === 'blast' && event.source.taffy === serial)
    return `fires from ${event.source.cell}`;
  if (event.type === 'spread' && event.fudge.taffy === serial) return `grows from ${event.from}`;
  if (!('taffies' in event)) return null;
  for (const part of event.taffies) {
    if (part === serial) return '';
    if (typeof part === 'number' || part.taffy !== serial) continue;
    if ('from' in part) return `${part.from} to ${part.to}`;
    if (event.type === 'blast') return `at ${part.cell}, from ${event.source.cell}`;
    return `${describePiece(parsePiece(part.piece))} ${event.type === 'spawn' ? 'bound for' : 'at'} ${part.cell}`;
  }
  return null;
}

/** Everything that happens to a taffy on the way to `node`, and in the moves that follow it. */
export function historyOf(
  record: GameRecord,
  serial: number,
  node: MoveNode,
  following: readonly Move[],
): HistoryEntry[] {
  const path = pathTo(node);
  // Serial numbers only rise, so a snapshot tells whether the taffy was still to come.
  const start =
    path.findLast(({ snapshot }) => snapshot && snapshot.state.nextSerial <= serial) ?? record.root;
  const moves = [...movesOf(path.slice(start.ply + 1)), ...following];

  const entries: HistoryEntry[] = [];
  const note = (ply: number, events: readonly GameEvent[]): void => {
    for (const [index, event] of events.entries()) {
      const detail = partIn(event, serial);
      if (detail !== null) entries.push({ ply, index, type: event.type, detail });
    }
  };
  if (serial < (record.root.snapshot?.state.nextSerial ?? 0)) {
    entries.push({ ply: 0, index: -1, type: 'deal', detail: 'on the starting board' });
    note(0, record.root.events ?? []);
  }
  const world = worldAt(record, start);
  for (const move of moves) {
    note(world.state.moves + 1, playMove(world, move));
    if (['clear', 'deliver'].includes(entries.at(-1)?.type ?? '')) break;
  }
  return entries;
}
