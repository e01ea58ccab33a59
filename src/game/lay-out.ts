import { SearchWorld } from '../ecs/search-world';
import type { Store, World } from '../ecs/world';
import { BoardIndex } from './board';
import { COMMON_GOALS, type Goal } from './goals';
import { colOf, EMPTY, type Grid, rowOf } from './grid';
import { MECHANICS } from './mechanics';
import { recipeOf } from './notation';
import { addPiece } from './pieces';
import { TAFFIES_GOAL } from './puzzle';
import { Wanted } from './resources';
import { channelsOf, type Ruleset, rulesetOf, type Start } from './ruleset';
import type { GameWorld } from './world';

/** Every goal that a level can have, in the order in which they are written and shown. */
export const GOALS: readonly Goal[] = [
  ...COMMON_GOALS,
  ...MECHANICS.flatMap(({ goal }) => goal ?? []),
  TAFFIES_GOAL,
];

export function emptyWorld<Kind extends World>(
  store: Store<Kind>,
  { rules, level }: Omit<Start, 'board'>,
  ruleset: Ruleset,
): GameWorld<Kind> {
  // New pieces only ever fill gaps, so the cells and their ground set the most that can exist.
  const ground = level?.layout.ground?.filter((piece) => piece !== EMPTY) ?? [];
  const capacity = 1 + rules.rows * rules.cols + ground.length;
  const goals = level ? GOALS.filter(({ name }) => name in level.goals) : [];
  const board = new BoardIndex(
    rules,
    channelsOf(ruleset.mechanics, level),
    ruleset.mechanics.some(({ countsSquares }) => countsSquares),
  );
  return Object.assign(new store(ruleset, capacity), {
    rules,
    level,
    goals,
    ruleset,
    board,
    events: null,
  });
}

/** A world with an entity for each piece of a board. It has no chance yet, and no system has run. */
export function layOut<Kind extends World>(store: Store<Kind>, start: Start): GameWorld<Kind> {
  const { board, level } = start;
  const world = emptyWorld(store, start, rulesetOf(start));
  addLayer(world, board.pieces);
  addLayer(world, board.ground ?? []);
  world.write(
    Wanted,
    world.goals.map(({ name }) => level?.goals[name] ?? 0),
  );
  for (const mechanic of world.ruleset.mechanics) mechanic.start?.(world);
  return world;
}

function addLayer(world: GameWorld, layer: Grid['pieces']): void {
  const { board } = world;
  layer.forEach((piece, cell) => {
    if (piece !== EMPTY) addPiece(world, rowOf(board, cell), colOf(board, cell), recipeOf(piece));
  });
}

/** A throwaway world, for asking the rules about a board that is only written down. */
export const sketch = (start: Start): GameWorld<SearchWorld> => layOut(SearchWorld, start);
