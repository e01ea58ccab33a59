import type { ComboName } from '../rules/combos';
import type { Goal } from '../rules/level';
import type { Ending } from '../rules/outcome';

// Events are plain data in the game's notation: cells like "c4", pieces like "R+". They name a
// taffy by its serial number, which survives undo, and never by its entity id, which is recycled.
// A level's elements have serial numbers too, and are listed among `taffies` in the same way.

export interface TaffyAt {
  readonly taffy: number;
  readonly cell: string;
  readonly piece: string;
}

export interface TaffyMove {
  readonly taffy: number;
  readonly from: string;
  readonly to: string;
}

/** One hit, and the piece that it `leaves`: "." for none. */
export interface Damage extends TaffyAt {
  readonly leaves: string;
}

export interface Award {
  readonly cell: string;
  readonly points: number;
}

interface EventData {
  /** Two taffies trade places; the first is the one that the player pushed. */
  swap: { move: string; taffies: TaffyMove[] };
  /** One group is found. */
  match: { wave: number; taffies: TaffyAt[] };
  /** Two specials go off together at `cell`, and hit `taffies`. */
  combo: { name: ComboName; cell: string; taffies: TaffyAt[] };
  /** A combo turns plain taffies into these specials. */
  transform: { taffies: TaffyAt[] };
  /** The special `source` fires over `area`; `taffies` are those that it is the first to hit. */
  blast: { source: TaffyAt; area: string[]; taffies: TaffyAt[] };
  score: { wave: number; points: number; total: number; awards: Award[] };
  /** Taffies leave the board; those with `into` merge into a new special on that cell. */
  clear: { taffies: (TaffyAt & { into?: string })[] };
  /** New specials appear. */
  craft: { taffies: TaffyAt[] };
  /** Taffies lose their footing. They move at the next `land`. */
  fall: { taffies: TaffyMove[] };
  /** New taffies wait `height` rows above the board, bound for `cell`. */
  spawn: { taffies: (TaffyAt & { height: number })[] };
  /** Every falling taffy arrives. */
  land: { taffies: number[] };
  /** A stuck board is rearranged. A taffy's piece changes only if it had to be dealt anew. */
  shuffle: { taffies: (TaffyMove & { piece: string })[] };
  end: Ending;

  /** Brittle and fudge take a hit. */
  crack: { taffies: Damage[] };
  /** Tangled taffies are freed. */
  untie: { taffies: Damage[] };
  /** Syrup loses a layer. */
  wipe: { taffies: Damage[] };
  /** Taffies move one step diagonally down. */
  slide: { taffies: TaffyMove[] };
  /** Cherries leave at the bottom. */
  deliver: { taffies: TaffyAt[] };
  /** The fudge on `from` swallows a taffy, and a new `fudge` takes its cell. */
  spread: { from: string; fudge: TaffyAt; taffies: TaffyAt[] };
  /** What was on `cells` counts toward a goal, of which this much is still `wanted`. */
  collect: { goal: Goal; cells: string[]; wanted: number };
  /** These specials are about to fire; `bonusMoves` spare moves have been used so far. */
  bonus: { bonusMoves: number; taffies: TaffyAt[] };
}

export type EventType = keyof EventData;
export type EventOf<Type extends EventType> = { readonly type: Type } & Readonly<EventData[Type]>;
export type GameEvent = { [Type in EventType]: EventOf<Type> }[EventType];

export const eventsOfType = <Type extends EventType>(
  events: readonly GameEvent[],
  type: Type,
): EventOf<Type>[] =>
  events.filter((event): event is GameEvent & EventOf<Type> => event.type === type);

/** The serial numbers of everything that an event lists. */
export function serialsIn(event: GameEvent): number[] {
  const listed = 'taffies' in event ? event.taffies : [];
  const serials = listed.map((part) => (typeof part === 'number' ? part : part.taffy));
  return event.type === 'spread' ? [...serials, event.fudge.taffy] : serials;
}
