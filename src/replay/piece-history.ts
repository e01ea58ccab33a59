import { resourceIn } from '../ecs/snapshot';
import type { Action } from '../game/actions';
import { newcomersOf } from '../game/event-rules';
import type { GameEvent } from '../game/events';
import { pieceInEnglish } from '../game/notation';
import { NextSerial } from '../game/resources';
import { actionsOf } from './from-actions';
import { STEPS_AT_ONCE } from './playing';
import { childBy, type GameRecord, gameAt } from './record';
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
  const newcomer = newcomersOf(event).find(({ taffy }) => taffy === serial);
  if (newcomer) return `${pieceInEnglish(newcomer.piece)} at ${newcomer.cell}`;
  if (!('taffies' in event)) return null;
  for (const part of event.taffies) {
    if (part === serial) return '';
    if (typeof part === 'number' || part.taffy !== serial) continue;
    if ('from' in part) return `${part.from} to ${part.to}`;
    if (event.type === 'blast') return `at ${part.cell}, from ${event.source.cell}`;
    return `${pieceInEnglish(part.piece)} ${event.type === 'spawn' ? 'bound for' : 'at'} ${part.cell}`;
  }
  return null;
}

/** Everything that happens to a taffy on the way to `node`, and in the moves that follow it. */
export function historyOf(
  record: GameRecord,
  serial: number,
  node: MoveNode,
  following: readonly Action[],
): HistoryEntry[] {
  const path = pathTo(node);
  // Serial numbers only rise, so a snapshot tells whether the taffy was still to come.
  const start =
    path.findLast(({ snapshot }) => snapshot && resourceIn(snapshot, NextSerial) <= serial) ??
    record.root;
  const actions = [...actionsOf(path.slice(start.ply + 1)), ...following];

  const entries: HistoryEntry[] = [];
  const note = (ply: number, events: readonly GameEvent[]): void => {
    for (const [index, event] of events.entries()) {
      const detail = partIn(event, serial);
      if (detail !== null) entries.push({ ply, index, type: event.type, detail });
    }
  };
  if (record.root.snapshot && serial < resourceIn(record.root.snapshot, NextSerial)) {
    entries.push({ ply: 0, index: -1, type: 'deal', detail: 'on the starting board' });
    note(0, record.root.events ?? []);
  }
  let game = gameAt(record, start);
  let base: MoveNode | undefined = start;
  for (const [index, action] of actions.entries()) {
    game.submit(action);
    // Of a very long move, only the steps that the inspector shows.
    note(start.ply + index + 1, game.advance(STEPS_AT_ONCE));
    if (entries.at(-1)?.type === 'clear') break;
    base &&= childBy(base, action);
    if (game.next && !base) break;
    if (game.next && base) game = gameAt(record, base);
  }
  return entries;
}
