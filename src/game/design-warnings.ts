import { NO_ENTITY } from '../ecs/component';
import { compileSchedule, runStep } from '../ecs/schedule';
import { makeCell } from './cell-names';
import { setChance } from './chance';
import { type Cell, EMPTY, HOLE } from './grid';
import { sketch } from './lay-out';
import { type Level, rulesOf, sketchLevel } from './level';
import { t } from './messages/design';
import { refusals } from './refusal';
import { ORDER, SYSTEMS, type SystemName } from './schedule';
import { type Warning, warningsOf } from './warnings';
import type { GameWorld } from './world';

const WARN = refusals({
  neverRefilled: ({ cells }: { cells: string[] }) =>
    t.neverRefilled({ cell: cells[0], others: cells.length - 1 }),
});

/** The cells that stay empty when an empty board is left to fill by the game's own systems. */
function neverRefilled(level: Level): Cell[] {
  const { layout } = level;
  const pieces = layout.pieces.map((piece) => (piece === HOLE ? HOLE : EMPTY));
  const world = sketch({ rules: rulesOf(level), level, board: { ...layout, pieces } });
  const refills = Array.from({ length: layout.cols }, (_, key) => ({ listed: [], key }));
  setChance(world, refills, () => 0);
  const runs = (name: SystemName): boolean => world.ruleset.schedule.has(name);
  const filling = compileSchedule<GameWorld, SystemName>(SYSTEMS, ORDER, runs, 'match');
  for (let step = filling.get('gravity') ?? null; step; )
    step = runStep<GameWorld, SystemName>(world, step);
  return [...pieces.keys()].filter((cell) => world.board.occupants[cell] === NO_ENTITY);
}

/** What a level's maker should know: all that a player is warned of, and what may not have been meant. */
export function designWarningsOf(level: Level): Warning[] {
  if (level.puzzle) return [];
  const world = sketchLevel(level);
  const cells = neverRefilled(level)
    .filter((cell) => level.layout.pieces[cell] !== EMPTY)
    .map((cell) => makeCell(level.layout, cell));
  return [
    ...warningsOf(world),
    ...world.ruleset.mechanics.flatMap(({ warnOf }) => warnOf?.(world) ?? []),
    ...(cells.length > 0 ? [WARN.neverRefilled({ cells }).at({ field: ['layout'], cells })] : []),
  ];
}
