import type { Entity } from '../ecs/component';
import type { Words } from '../language/language';
import { kindOf } from './board';
import type { Cell } from './grid';
import { KINDS, type TaffyKind } from './kinds';
import { t } from './messages/goals';
import { cellNameOf } from './pieces';
import { Wanted } from './resources';
import type { GameWorld } from './world';

/** Something that a level can ask for. */
export interface Goal {
  /** As a level file has it. */
  readonly name: string;
  /** What a refusal or a warning calls it. In English, that is its `name`. */
  readonly noun: Words;
  /** The most that a level can ask for; `all` if it always wants the whole supply. */
  readonly most: number | 'all';
  /** The first version of the file format that knows it, if that is later than its mechanic's. */
  readonly version?: number;
  /** Only a puzzle can have it. */
  readonly needsPuzzle?: boolean;
  /** How much of it a level can still offer, if there is a limit. */
  supply?(world: GameWorld): number;
  /** The cells that it depends on, and that the board's shape seems to put out of reach. */
  cutOff?(world: GameWorld): Cell[];
  /** Whether a piece counts when it is cleared or broken. Otherwise a system gives the credit. */
  counts?(world: GameWorld, entity: Entity): boolean;
  /** Whether a hit on a cell helps, although what stands there does not count. */
  helpedAt?(world: GameWorld, cell: Cell): boolean;
  /** For a colour. */
  readonly kind?: TaffyKind;
}

export const SCORE_GOAL: Goal = { name: 'score', noun: t.score, most: 10_000_000 };

export const COMMON_GOALS: readonly Goal[] = [
  SCORE_GOAL,
  ...KINDS.map(
    ({ colour }, index): Goal => ({
      name: colour,
      noun: t[colour],
      most: 9999,
      kind: index + 1,
      counts: (world, entity) => kindOf(world, entity) === index + 1,
    }),
  ),
];

/** What a goal still lacks; 0 if the level never wanted it. */
export function wantedOf(world: GameWorld, goal: Goal): number {
  const slot = world.goals.indexOf(goal);
  return slot < 0 ? 0 : world.read(Wanted)[slot];
}

export const wantedByName = (world: GameWorld): Record<string, number> =>
  Object.fromEntries(world.goals.map((goal) => [goal.name, wantedOf(world, goal)]));

export const goalsMet = (world: GameWorld): boolean =>
  world.level !== null && world.read(Wanted).every((lacking) => lacking === 0);

/** Counts pieces, or points, toward a goal that still wants them. */
export function credit(world: GameWorld, goal: Goal, haul: readonly Entity[] | number): void {
  const lacking = wantedOf(world, goal);
  const used = Math.min(lacking, typeof haul === 'number' ? haul : haul.length);
  if (used === 0) return;
  const wanted = lacking - used;
  world.write(Wanted, world.read(Wanted).with(world.goals.indexOf(goal), wanted));
  world.events?.push({
    type: 'collect',
    goal: goal.name,
    cells: typeof haul === 'number' ? [] : haul.slice(0, used).map((it) => cellNameOf(world, it)),
    wanted,
  });
}

/** Counts pieces that are about to leave the board toward every goal that wants them. */
export function collect(world: GameWorld, leaving: readonly Entity[]): void {
  for (const goal of world.goals) {
    const haul = goal.counts && leaving.filter((entity) => goal.counts?.(world, entity));
    if (haul) credit(world, goal, haul);
  }
}
