import { copyGrid, type Grid, type Move } from '../rules/grid';
import type { Rules } from '../rules/modes';
import type { Ending } from '../rules/outcome';
import { openStream } from '../rules/random';
import { drawRefill, openColumnStreams, type Setup } from '../rules/setup';
import { type Chance, cascade, conclude, type Position } from './look-ahead';

/** A real game, played on a bare grid: move for move what the ECS would do, several times faster. */
export class BareGame {
  readonly rules: Rules;
  readonly grid: Grid;
  score = 0;
  moves = 0;
  ending: Ending | null;
  private readonly chance: Chance;

  constructor(setup: Setup) {
    const streams = openColumnStreams(setup);
    this.rules = setup.rules;
    this.grid = copyGrid(setup.board);
    this.chance = {
      refill: (col) => drawRefill(setup, col, streams[col]),
      shuffles: openStream(setup.seed, 'shuffle'),
    };
    this.ending = conclude(this, this.chance);
  }

  /** What a bot is allowed to know. The grid is the game's own, so a bot must copy it. */
  get position(): Position {
    const { rules, grid, score, moves } = this;
    return { rules, grid, score, moves };
  }

  play(move: Move): void {
    this.score += cascade(this.rules, this.grid, move, this.chance);
    this.moves++;
    this.ending = conclude(this, this.chance);
  }
}
