import { ruleFor } from '../game/event-rules';
import type { GameEvent } from '../game/events';

/** What lists and graphs need to know about a move, small enough to keep for every one. */
export interface MoveSummary {
  points: number;
  waves: number;
  /** The specials that it made, in notation. */
  crafted: string[];
  /** How many specials fired. */
  blasts: number;
  combo: string | null;
  shuffled: boolean;
  /** The events that a mechanic wants announced. */
  news: readonly GameEvent[];
  /** The share of `points` that came from a won level's bonus, which counts in nothing else here. */
  bonus: number;
  hasBonus: boolean;
}

const NO_NEWS: readonly GameEvent[] = [];

/** Of a move's events, or of those that follow the ones in `earlier`. */
export function summarise(events: readonly GameEvent[], earlier?: MoveSummary): MoveSummary {
  const summary: MoveSummary = earlier ?? {
    points: 0,
    waves: 0,
    crafted: [],
    blasts: 0,
    combo: null,
    shuffled: false,
    news: NO_NEWS,
    bonus: 0,
    hasBonus: false,
  };
  for (const event of events) {
    summary.hasBonus ||= event.type === 'bonus';
    if (event.type === 'score') summary.points += event.points;
    if (summary.hasBonus) summary.bonus += event.type === 'score' ? event.points : 0;
    else if (event.type === 'score') summary.waves = event.wave;
    else if (event.type === 'craft') summary.crafted.push(...event.taffies.map((t) => t.piece));
    else if (event.type === 'blast') summary.blasts++;
    else if (event.type === 'combo') summary.combo = event.name;
    else if (event.type === 'shuffle') summary.shuffled = true;
    else if (ruleFor(event).announce) summary.news = [...summary.news, event];
  }
  return summary;
}
