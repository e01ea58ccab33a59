import type { Entity } from '../../ecs/component';
import { Or, query } from '../../ecs/query';
import {
  Blasted,
  BreaksBesideGroup,
  Clearable,
  HitPoints,
  Kind,
  Matched,
} from '../../game/components';
import { isUnhit } from '../../game/firing';
import { type Goal, wantedOf } from '../../game/goals';
import { type Cell, neighboursOf } from '../../game/grid';
import type { GameWorld } from '../../game/world';

const LEAVING = query(Clearable, Or(Matched, Blasted));

/** Each reason outweighs all the lesser ones together. A deadline loses `DEADLINE` for each move that it is away. */
const [BLOCKER, WANTED, DEADLINE] = [1, 2, 4];
const FURTHEST = 1000;

/** The goals that this wave will leave open. */
function openGoals(world: GameWorld): Goal[] {
  const leaving = world.select(LEAVING);
  return world.goals.filter(
    (goal) => wantedOf(world, goal) > leaving.filter((it) => goal.counts?.(world, it)).length,
  );
}

/** A blocker takes only one hit in a wave. */
const cracksAnyway = (world: GameWorld, piece: Entity, cell: Cell): boolean =>
  world.has(piece, BreaksBesideGroup) &&
  neighboursOf(world.board, cell).some((next) => world.has(world.board.occupants[next], Matched));

function worthOfHit(world: GameWorld, piece: Entity, cell: Cell, goals: readonly Goal[]): number {
  let worth = world.has(piece, HitPoints) ? BLOCKER : 0;
  // A taffy that is held would only be freed.
  const isHeld = world.has(piece, Kind) && !world.has(piece, Clearable);
  const helps = (goal: Goal): boolean | undefined =>
    (!isHeld && goal.counts?.(world, piece)) || goal.helpedAt?.(world, cell);
  if (goals.some(helps)) worth += WANTED;
  for (const { deadline } of world.ruleset.mechanics) {
    const moves = deadline?.(world, piece);
    if (moves !== undefined) worth += DEADLINE * (FURTHEST - moves);
  }
  return worth;
}

/** The cells where one more hit in this wave does most, in order. */
export function bestTargets(world: GameWorld): Cell[] {
  const { occupants } = world.board;
  const goals = openGoals(world);
  let [targets, most]: [Cell[], number] = [[], 0];
  for (let cell = 0; cell < occupants.length; cell++) {
    const piece = occupants[cell];
    if (!isUnhit(world, piece) || cracksAnyway(world, piece, cell)) continue;
    const worth = world.level ? worthOfHit(world, piece, cell, goals) : 0;
    if (worth > most) [targets, most] = [[], worth];
    if (worth === most) targets.push(cell);
  }
  return targets;
}
