import { copyGrid, type Move } from '../rules/grid';
import type { Ending } from '../rules/outcome';
import { beginQuest, openLevelStreams } from '../rules/quest';
import { openStream } from '../rules/random';
import { drawRefill, openColumnStreams, type Setup } from '../rules/setup';
import { cascade, conclude } from './look-ahead';
import type { Chance, Position } from './position';

/** A real game, played on a bare grid: move for move what the ECS would do, several times faster. */
export class BareGame {
  /** What a bot is allowed to know. It is the game's own, so a bot must copy it. */
  readonly position: Position;
  ending: Ending | null;
  private readonly chance: Chance;

  constructor(setup: Setup) {
    const { rules, board, level, seed } = setup;
    const streams = openColumnStreams(setup);
    const quest = level ? beginQuest(level) : undefined;
    this.position = { rules, grid: copyGrid(board), score: 0, moves: 0, quest };
    this.chance = {
      refill: (col) => drawRefill(setup, col, streams[col]),
      shuffles: openStream(seed, 'shuffle'),
      level: openLevelStreams(seed),
    };
    this.ending = conclude(this.position, this.chance);
  }

  play(move: Move): void {
    cascade(this.position, move, this.chance);
    this.ending = conclude(this.position, this.chance);
  }
}
