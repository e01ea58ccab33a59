import { allOf } from '../language/format';
import type { Ending } from './ending';
import type { Piece } from './grid';
import type { Projection } from './projection';

// Events are plain data in the game's notation: cells like "c4", pieces like "R+". They name a piece
// by its serial number, which survives undo, and never by its entity, whose number is recycled.
// Their fields are part of the file format, which calls every piece a `taffy`.

export interface PieceAt {
  readonly taffy: number;
  readonly cell: string;
  readonly piece: Piece;
}

export interface Journey {
  readonly taffy: number;
  readonly from: string;
  readonly to: string;
}

/** One hit, and the piece that it `leaves`: "." for none. */
export interface Damage extends PieceAt {
  readonly leaves: Piece;
}

export interface Award {
  readonly cell: string;
  readonly points: number;
}

export interface CoreEvents {
  /** Two taffies trade places; the first is the one that the player pushed. */
  swap: { move: string; taffies: Journey[] };
  /** One group is found. */
  match: { wave: number; taffies: PieceAt[] };
  /** Two specials go off together at `cell`, and hit `taffies`. */
  combo: { name: string; cell: string; taffies: PieceAt[] };
  /** A combo turns plain taffies into these specials. */
  transform: { taffies: PieceAt[] };
  /** The special `source` fires over `area`; `taffies` are those that it is the first to hit. */
  blast: { source: PieceAt; area: string[]; taffies: PieceAt[] };
  score: { wave: number; points: number; total: number; awards: Award[] };
  /** Blockers take a hit. */
  crack: { taffies: Damage[] };
  /** Taffies leave the board; those with `into` merge into a new special on that cell. */
  clear: { taffies: (PieceAt & { into?: string })[] };
  /** What was on `cells` counts toward a goal, of which this much is still `wanted`. */
  collect: { goal: string; cells: string[]; wanted: number };
  /** New specials appear. */
  craft: { taffies: PieceAt[] };
  /** Pieces lose their footing. They move at the next `land`. */
  fall: { taffies: Journey[] };
  /** New pieces wait `height` rows above the board, bound for `cell`. */
  spawn: { taffies: (PieceAt & { height: number })[] };
  /** Every falling piece arrives. */
  land: { taffies: number[] };
  /** Pieces move one step diagonally down. */
  slide: { taffies: Journey[] };
  /** These specials are about to fire; `bonusMoves` spare moves have been used so far. */
  bonus: { bonusMoves: number; taffies: PieceAt[] };
  /** A stuck board is rearranged. A taffy's piece changes only if it had to be dealt anew. */
  shuffle: { taffies: (Journey & { piece: Piece })[] };
  end: Ending;
}

/** A mechanic adds its own events to these. */
export interface Events extends CoreEvents {}

export type EventType = keyof Events;
export type EventOf<Type extends EventType> = { readonly type: Type } & Readonly<Events[Type]>;
export type GameEvent = { [Type in EventType]: EventOf<Type> }[EventType];

/** What an event means outside the ECS. No event compiles without one. */
export interface EventRule<Type extends EventType> {
  /** Does to a board state what the system did to the world. */
  project(state: Projection, event: EventOf<Type>): void;
  /** What it says in English, to follow its type on a line of the log. */
  describe(event: EventOf<Type>): string;
  /** What a screen reader is told of it after the move, as a sentence, if anything. */
  announce?(event: EventOf<Type>): string;
  /** The pieces that it brings onto the board without listing them in `taffies`. */
  newcomers?(event: EventOf<Type>): PieceAt[];
}

export type EventRules<Types extends EventType> = { readonly [Type in Types]: EventRule<Type> };

export const eventsOfType = <Type extends EventType>(
  events: readonly GameEvent[],
  type: Type,
): EventOf<Type>[] =>
  events.filter((event): event is GameEvent & EventOf<Type> => event.type === type);

/** "a1 b1 c1". */
export const listCells = ({ taffies }: { readonly taffies: readonly PieceAt[] }): string =>
  taffies.map(({ cell }) => cell).join(' ');

/** "a1, b1 and c1", for a player. */
export const nameCells = ({ taffies }: { readonly taffies: readonly PieceAt[] }): string =>
  allOf(taffies.map(({ cell }) => cell));

export const countTaffies = ({ taffies: { length } }: { taffies: readonly unknown[] }): string =>
  `${length} ${length === 1 ? 'taffy' : 'taffies'}`;

/** "a4 to e1, b4 to f1". */
export const listJourneys = ({ taffies }: { readonly taffies: readonly Journey[] }): string =>
  taffies.map(({ from, to }) => `${from} to ${to}`).join(', ');
