import type { Cell } from '../../game/grid';
import type { BoardScene } from '../../view/board-scene';
import { adviceOn } from '../../view/looks';

/** Finds the tip for whatever a player has tried at. */
export class Adviser {
  private hasExplainedGround = false;

  constructor(private readonly scene: BoardScene) {}

  /** Most moves begin with a touch, so what lies under the taffies is explained only at the first. */
  onTouch(cell: Cell): string {
    const above = this.above(cell);
    if (above || this.hasExplainedGround) return above;
    const below = this.below(cell);
    this.hasExplainedGround = below !== '';
    return below;
  }

  onFailedSwap(from: Cell, to: Cell): string {
    return this.above(from) || this.above(to) || this.below(from) || this.below(to);
  }

  private above(cell: Cell): string {
    const fixture = this.scene.fixtures.find((each) => each.cell === cell);
    return adviceOn(this.scene.gridShown().pieces[cell]) || (fixture?.advice() ?? '');
  }

  private below(cell: Cell): string {
    const ground = this.scene.gridShown().ground?.[cell];
    return ground ? adviceOn(ground) : '';
  }
}
