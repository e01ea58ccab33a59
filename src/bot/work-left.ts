import { SCORE_GOAL, wantedOf } from '../game/goals';
import type { GameWorld } from '../game/world';

/** For each taffy of a colour that a goal wants. */
const TAFFY_COST = 45;

/** How much a level still asks, in points. A bot plays for the goals by bringing this down. */
export function workLeft(world: GameWorld): number {
  let work = wantedOf(world, SCORE_GOAL);
  for (const goal of world.goals) if (goal.kind) work += TAFFY_COST * wantedOf(world, goal);
  for (const { bot } of world.ruleset.mechanics) work += bot?.workLeft(world) ?? 0;
  return work;
}
