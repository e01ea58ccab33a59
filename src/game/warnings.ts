import { makeCell } from './cell-names';
import { Refilled, Refills } from './chance';
import { type Goal, wantedOf } from './goals';
import type { TaffyKind } from './kinds';
import { type Level, sketchLevel } from './level';
import { t } from './messages/warnings';
import { type Refusal, refusals } from './refusal';
import { Result } from './resources';
import type { GameWorld } from './world';

/** Something to know about a level that opens all the same. It is data as a refusal is, but never thrown. */
export type Warning = Pick<
  Refusal,
  'code' | 'values' | 'place' | 'message' | 'sentence' | 'say' | 'sayCause'
>;

const WARN = refusals(t);

/** What stands in the way of the goals of a game in play. */
export function warningsOf(world: GameWorld): Warning[] {
  // Whether a puzzle can still be solved is for the solver to say, and only when it is asked.
  if (world.read(Result) || world.ruleset.isPuzzle) return [];
  return world.goals.flatMap((goal) => {
    const [wanted, field] = [wantedOf(world, goal), ['goals', goal.name]];
    if (wanted === 0) return [];
    if (wanted > mostInReach(world, goal))
      return WARN.outOfReach({ goal: goal.noun }).at({ field });
    const cells = (goal.cutOff?.(world) ?? []).map((cell) => makeCell(world.board, cell));
    if (cells.length === 0) return [];
    return WARN.cutOff({ goal: goal.noun, cell: cells[0] }).at({ field, cells });
  });
}

export const warningsOfLevel = (level: Level): Warning[] => warningsOf(sketchLevel(level));

function mostInReach(world: GameWorld, { kind = 0, supply }: Goal): number {
  if (kind <= world.rules.kinds) return supply?.(world) ?? Infinity;
  const count = countOf(world.board.kinds, kind) + stillListed(world, kind);
  // Four that are cleared can leave a special of their kind, which counts again.
  return count + Math.max(0, Math.floor((count - 1) / 3));
}

const countOf = (kinds: ArrayLike<number>, kind: TaffyKind): number =>
  Array.from(kinds).filter((each) => each === kind).length;

/** A game file can script its refills with any kind. */
const stillListed = (world: GameWorld, kind: TaffyKind): number =>
  (world.read(Refills) ?? []).reduce(
    (sum, { listed }, col) => sum + countOf(listed.slice(world.read(Refilled)[col]), kind),
    0,
  );
