import type { Moment } from '../../replay/duel';
import { Films, playCues } from '../viewer/films';

/** One of a duel's two boards. */
export class Lane extends Films {
  private shown: Moment | null = null;

  show(moment: Moment, withSound: boolean): void {
    const { node, time } = moment;
    const animation = time === null ? this.stillOf(node) : this.animationOf(node);
    if (withSound && time !== null) {
      const from = this.shown?.node === node ? (this.shown.time ?? time) : 0;
      playCues(animation, from, time);
    }
    this.shown = moment;
    this.display.scene.hold(animation, time ?? 0);
  }

  /** Gives the cells their names, which is too slow for every frame. */
  rest(): void {
    this.display.grid.value = this.display.scene.gridShown();
  }
}
