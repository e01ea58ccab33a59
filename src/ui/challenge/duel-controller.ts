import { batch, signal } from '@preact/signals';
import { Duel } from '../../replay/duel';
import type { GameRecord } from '../../replay/record';
import { clamp } from '../../view/curves';
import type { Stage } from '../../view/stage/stage';
import { FASTEST_WITH_SOUND, LONGEST_FRAME } from '../viewer/films';
import { Lane } from './lane';

/** Keeps two boards at whatever moment a duel stands at. */
export class DuelController {
  readonly lanes: readonly Lane[];
  readonly duel: Duel;
  /** Changes with every frame; only the graph should read it. */
  readonly position = signal(0);
  readonly playing = signal(false);
  readonly speed = signal(1);

  constructor(records: readonly GameRecord[], stage: Stage) {
    this.lanes = records.map((record) => new Lane(record, stage));
    this.duel = new Duel(records, (side, node) => this.lanes[side].animationOf(node).duration);
    const busy = (): boolean => this.playing.peek();
    // The second board is painted first, so it moves both.
    this.lanes[0].display.scene.driver = { busy, advance: () => {} };
    this.lanes[1].display.scene.driver = { busy, advance: (elapsed) => this.advance(elapsed) };
  }

  dispose(): void {
    for (const { display } of this.lanes) display.dispose();
  }

  play(): void {
    const position = this.position.peek();
    this.show(position < this.duel.length ? position : 0, true);
  }

  toggle(): void {
    if (this.playing.peek()) this.seek(this.position.peek());
    else this.play();
  }

  /** Goes there, and pauses. */
  seek(position: number): void {
    this.show(clamp(position, 0, this.duel.length), false);
  }

  /** By whole moves or seconds. */
  step(by: number): void {
    const position = this.position.peek();
    this.seek((by > 0 ? Math.floor(position) : Math.ceil(position)) + by);
  }

  private advance(elapsed: number): void {
    const speed = this.speed.peek();
    const next = this.duel.after(this.position.peek(), Math.min(elapsed, LONGEST_FRAME) * speed);
    this.show(next, next < this.duel.length, speed <= FASTEST_WITH_SOUND);
  }

  private show(position: number, playing: boolean, withSound = false): void {
    batch(() => {
      this.position.value = position;
      this.playing.value = playing;
      for (const [side, lane] of this.lanes.entries()) {
        // Two games at once would be a din.
        lane.show(this.duel.momentOf(side, position), withSound && side === 0);
        if (!playing) lane.rest();
      }
    });
  }
}
