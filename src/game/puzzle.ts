import type { Entity } from '../ecs/component';
import { Or, query } from '../ecs/query';
import { cellOf, kindOf, sortByCell } from './board';
import { Kind, Matched, Special } from './components';
import type { Goal } from './goals';
import { UNDEALT } from './kinds';
import { REFUSE_LEVEL } from './level-refusals';
import { t } from './messages/goals';
import { cellNameOf } from './pieces';
import type { Refusal } from './refusal';
import { Groups } from './resources';
import type { GameWorld } from './world';

// A puzzle is a level in which nothing is hidden: every taffy is given, and no system draws on chance.

const TAFFIES = query(Or(Kind, Special));

/** The special that a group earns takes this taffy's place, so the board is no emptier for it. */
const isReplaced = (world: GameWorld, taffy: Entity): boolean =>
  world.has(taffy, Matched) &&
  world.read(Groups)[world.get(taffy, Matched.group)].craft?.cell === cellOf(world, taffy);

/** An empty board. What it lacks is always the number of taffies left, specials too. */
export const TAFFIES_GOAL: Goal = {
  name: 'taffies',
  noun: t.taffies,
  most: 'all',
  needsPuzzle: true,
  supply: (world) => world.select(TAFFIES).length,
  counts: (world, piece) =>
    (world.has(piece, Kind) || world.has(piece, Special)) && !isReplaced(world, piece),
};

/** What a level would leave to chance, if it were played as a puzzle. */
export function faultsOfPuzzle(world: GameWorld): Refusal[] {
  const { level, ruleset } = world;
  const cellsOf = (pieces: Entity[]): string[] =>
    sortByCell(world, pieces).map((piece) => cellNameOf(world, piece));
  const faults = ruleset.mechanics.flatMap(({ chanceIn, levelField, part }) => {
    const what = (): string => (level && chanceIn?.(level)) ?? '';
    if (!what()) return [];
    const place = levelField
      ? { field: [levelField.key] }
      : { field: ['layout'], cells: part && cellsOf(world.select(query(part.component))) };
    return REFUSE_LEVEL.chanceInPuzzle({ what }).at(place);
  });
  const cells = cellsOf(world.select(TAFFIES).filter((it) => kindOf(world, it) === UNDEALT));
  if (cells.length > 0)
    faults.push(REFUSE_LEVEL.undealtInPuzzle({ cell: cells[0] }).at({ field: ['layout'], cells }));
  return faults;
}
