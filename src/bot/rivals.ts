import { Score } from '../game/resources';
import type { Setup } from '../game/setup';
import { type BotName, BotRun } from './bots';

/** A bot that has a lucky game gets so many in all, to stay below the next. */
const MOST_TRIES = 40;

/** The score after each number of moves, from 0. */
function scoresOf(setup: Setup, name: BotName, attempt = 0): number[] {
  const run = new BotRun(setup, name, attempt);
  const scores = [0];
  for (const _ of run.playOn(setup.rules.moveLimit ?? 0)) scores.push(run.game.world.read(Score));
  return scores;
}

const finalOf = (scores: readonly number[]): number => scores[scores.length - 1];

/** Bronze and silver, which are quick. */
export function lesserRivals(setup: Setup): { bronze: number[]; silver: number[] } {
  const silver = scoresOf(setup, 'greedy');
  let bronze = scoresOf(setup, 'novice');
  for (let attempt = 1; attempt < MOST_TRIES && finalOf(bronze) >= finalOf(silver); attempt++) {
    const again = scoresOf(setup, 'novice', attempt);
    if (finalOf(again) < finalOf(bronze)) bronze = again;
  }
  return { bronze, silver };
}

/** The three bots' games on a board with a move limit. The search bot's takes seconds, so the others are reported first. */
export function rivals(
  setup: Setup,
  report: (first: ReturnType<typeof lesserRivals>) => void,
): { gold: number[] } {
  report(lesserRivals(setup));
  return { gold: scoresOf(setup, 'search') };
}
