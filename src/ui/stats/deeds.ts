import type { Finding } from '../../bot/grading';
import type { GameEvent } from '../../game/events';
import { starsFor } from '../../game/scoring';
import { type GameRecord, transitionOf } from '../../replay/record';
import type { MoveSummary } from '../../replay/summary';
import { type MoveNode, pathTo } from '../../replay/tree';
import type { Deed } from '../../view/achievement';

/** A deed, with what only the page knows of it. */
export interface PlayedDeed extends Deed {
  readonly node: MoveNode;
  readonly previous: PlayedDeed | undefined;
  readonly summary: MoveSummary;
  readonly stars: number;
  /** The game's league, with a daily game as Rush. */
  readonly league: string;
  /** What the moves so far took on the player's clock, in milliseconds. */
  readonly elapsed: number;
  /** The review of the whole game, if it has one. */
  readonly findings: readonly Finding[];
}

function eventsOf(record: GameRecord, node: MoveNode): readonly GameEvent[] {
  const events = node.events ?? transitionOf(record, node).events;
  const bonus = events.findIndex(({ type }) => type === 'bonus');
  return bonus < 0 ? events : events.slice(0, bonus);
}

/** The moves that led to where the player stands. */
export function deedsOf(
  record: GameRecord,
  league: string,
  findings: readonly Finding[],
): PlayedDeed[] {
  const { setup } = record;
  const deeds: PlayedDeed[] = [];
  for (const node of pathTo(record.position)) {
    const { action, ply, score, ending, summary, thinkMs } = node;
    if (!action) continue;
    const previous = deeds.at(-1);
    let events: readonly GameEvent[] | undefined;
    deeds.push({
      setup,
      move: ply,
      action,
      score,
      ending,
      combo: summary.combo,
      crafted: summary.crafted,
      events: () => (events ??= eventsOf(record, node)),
      earlier: () => deeds.slice(0, ply - 1),
      node,
      previous,
      summary,
      stars: starsFor(setup, node),
      league: league === 'daily' ? 'rush' : league,
      elapsed: (previous?.elapsed ?? 0) + (thinkMs ?? 0),
      findings,
    });
  }
  return deeds;
}
