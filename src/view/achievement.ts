import type { Action } from '../game/actions';
import type { Ending } from '../game/ending';
import { eventsOfType, type GameEvent } from '../game/events';
import type { Piece } from '../game/grid';
import type { Setup } from '../game/setup';
import type { Words } from '../language/language';

/** A move in a game that counts. None that is measured had help, or came after a booster. */
export interface Deed {
  readonly setup: Setup;
  /** From 1. */
  readonly move: number;
  readonly action: Action;
  readonly score: number;
  readonly ending: Ending | null;
  readonly combo: string | null;
  /** The specials that it made. */
  readonly crafted: readonly Piece[];
  /** All that happened, up to a level's bonus. Outside a level it can be slow to find out. */
  events(): readonly GameEvent[];
  /** The moves before it, from the first on. */
  earlier(): readonly Deed[];
}

export interface Achievement<Of extends Deed = Deed> {
  /** What it is stored under, so it can never change. */
  readonly key: string;
  readonly name: Words;
  readonly task: Words;
  /** The one or two pieces on its badge. */
  readonly pieces: readonly Piece[];
  /** The first move whose measure reaches `needs` earns it. */
  measure(deed: Of): number;
  readonly needs: number;
}

/** The specials that the swap itself made, and not the luck of a cascade. */
export function craftedAtOnce(deed: Deed): Piece[] {
  if (deed.action.type !== 'swap' || deed.crafted.length === 0) return [];
  const events = deed.events();
  const second = events.findIndex((event) => event.type === 'score' && event.wave > 1);
  return eventsOfType(second < 0 ? events : events.slice(0, second), 'craft').flatMap(
    ({ taffies }) => taffies.map(({ piece }) => piece),
  );
}

/** Measures 1 for one of these combos, unless a level handed out either of its specials. */
export const ownCombo =
  (...names: string[]) =>
  (deed: Deed): number => {
    if (deed.action.type !== 'swap' || !names.includes(deed.combo ?? '')) return 0;
    if (!deed.setup.level) return 1;
    const made = deed
      .earlier()
      .flatMap((each) => eventsOfType(each.events(), 'craft'))
      .flatMap(({ taffies }) => taffies.map(({ taffy }) => taffy));
    const [swap] = eventsOfType(deed.events(), 'swap');
    return Number(swap.taffies.every(({ taffy }) => made.includes(taffy)));
  };

/** The pieces in a move's events of one type, in a level. */
export const countInLevel =
  (type: GameEvent['type']) =>
  (deed: Deed): number =>
    deed.setup.level
      ? eventsOfType(deed.events(), type).flatMap<unknown>((event) =>
          'taffies' in event ? event.taffies : [],
        ).length
      : 0;

export const winsLevel = ({ setup, ending }: Deed): boolean =>
  setup.level !== null && ending?.status === 'won';
