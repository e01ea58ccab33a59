import type { GameEvent, TaffyAt } from '../../ecs/events';
import { describePiece } from '../../rules/describe';
import { parsePiece } from '../../rules/notation';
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

const taffies = (count: number): string => `${count} ${count === 1 ? 'taffy' : 'taffies'}`;
const nameOf = ({ piece }: TaffyAt): string => describePiece(parsePiece(piece));
const cellsOf = (list: readonly TaffyAt[]): string => list.map(({ cell }) => cell).join(' ');

/** What an event says, to follow its type on a line. */
export function describeEvent(event: GameEvent): string {
  switch (event.type) {
    case 'swap':
      return event.move;
    case 'match':
      return `wave ${event.wave}, ${nameOf(event.taffies[0]).split(' ')[0]} at ${cellsOf(event.taffies)}`;
    case 'combo':
      return `${event.name.replace('-', ' and ')} at ${event.cell}, hitting ${taffies(event.taffies.length)}`;
    case 'transform':
      return `${cellsOf(event.taffies)} become specials`;
    case 'blast':
      return `${nameOf(event.source)} at ${event.source.cell}, hitting ${taffies(event.taffies.length)}`;
    case 'score':
      return `${event.awards.map(({ cell, points }) => `+${points} at ${cell}`).join(', ')}, making ${event.total}`;
    case 'craft':
      return event.taffies.map((taffy) => `${nameOf(taffy)} at ${taffy.cell}`).join('; ');
    case 'crack':
    case 'untie':
    case 'wipe':
    case 'deliver':
      return cellsOf(event.taffies);
    case 'spread':
      return `fudge from ${event.from} to ${event.fudge.cell}`;
    case 'collect':
      return `${event.goal}, ${event.wanted} still wanted`;
    case 'bonus':
      return `${cellsOf(event.taffies)} set off`;
    case 'end':
      return `${event.status}, ${event.reason}`;
    default:
      return taffies(event.taffies.length);
  }
}
