import { CLASSIC_TARGETS, type Mode, overridesOf } from '../game/modes';
import { isDealt, type Setup } from '../game/setup';
import { endingAt, type GameRecord } from './record';
import { timeUsed } from './tree';

/** Games are only compared within one of these: `rush`, `zen`, `classic-2000`, `classic-endless`... */
export type League = string;

export const leagueOf = (mode: Mode, target: number | null): League =>
  mode === 'classic' ? `classic-${target ?? 'endless'}` : mode;

/** Classic with a target is a race, which the fewest moves win. Elsewhere the most points do. */
export const isRace = (league: League): boolean => /^classic-\d+$/.test(league);

export const beats = (league: League, figure: number, best: number | undefined): boolean =>
  best === undefined || (isRace(league) ? figure < best : figure > best);

export interface RankedResult {
  readonly league: League;
  /** Moves in a race, else points. */
  readonly figure: number;
  readonly assisted: boolean;
}

/** Whether a game has its mode's own rules, and a board and refills from its seed alone. */
export function isStandard(setup: Setup): boolean {
  const { mode, rules, level } = setup;
  const isChoice = (rule: string): boolean =>
    mode === 'classic' && rule === 'target' && CLASSIC_TARGETS.includes(rules.target);
  return !level && Object.keys(overridesOf(mode, rules)).every(isChoice) && isDealt(setup);
}

/** What the game counts for as it stands; null if it is unfinished or not a standard game. */
export function rankedResultOf(record: GameRecord): RankedResult | null {
  const { setup, notes, position } = record;
  const { mode, rules } = setup;
  const ending = endingAt(record, position);
  if (!ending || notes.origin !== 'free' || !isStandard(setup) || position.score === 0) return null;
  if (rules.timeLimit && timeUsed(position) > rules.timeLimit * 1000) return null;

  const league = leagueOf(mode, rules.target);
  if (isRace(league) && ending.status !== 'won') return null;
  return {
    league,
    figure: isRace(league) ? position.ply : position.score,
    assisted: notes.assisted,
  };
}
