import { copyGrid, type Grid } from '../rules/grid';
import type { Rules } from '../rules/modes';
import type { Kind } from '../rules/piece';
import { copyQuest, type LevelStreams, type Quest } from '../rules/quest';
import type { Stream } from '../rules/random';

/** All that a player can see of a game. It holds no seed, so a bot cannot know what will fall. */
export interface Position {
  readonly rules: Rules;
  readonly grid: Grid;
  score: number;
  moves: number;
  /** Only in a level. */
  readonly quest?: Quest;
}

/** Where everything random comes from: the game's own streams, or a bot's guess. */
export interface Chance {
  refill(col: number): Kind;
  readonly shuffles: Stream;
  readonly level: LevelStreams;
}

/** Looking ahead changes a position in place, so it starts from a copy. */
export const copyPosition = ({ rules, grid, score, moves, quest }: Position): Position => ({
  rules,
  grid: copyGrid(grid),
  score,
  moves,
  quest: quest && copyQuest(quest),
});

export const movesLeft = ({ rules, moves }: Position): number =>
  (rules.moveLimit ?? Number.POSITIVE_INFINITY) - moves;
