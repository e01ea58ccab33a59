import { Scene } from 'three';
import { CardBatch } from './cards';
import { GROUND_LAYER, type Shape, SolidBatch } from './solids';
import { SpriteBatch } from './sprites';

/** Collects one frame. Scenes say everything afresh each time, so nothing can be left behind. */
export class Painter {
  readonly scene = new Scene();
  private readonly uniforms = { ceiling: { value: 0 } };
  /** Flat figures below and above the solids. */
  readonly under = new SpriteBatch(-2, this.uniforms.ceiling);
  readonly over = new SpriteBatch(1, this.uniforms.ceiling);
  readonly cards = new CardBatch(-1, this.uniforms.ceiling);
  /** A level's elements, under everything and over the taffies. */
  readonly groundCards = new CardBatch(GROUND_LAYER, this.uniforms.ceiling);
  readonly elementCards = new CardBatch(-0.5, this.uniforms.ceiling);
  private readonly flats = [this.groundCards, this.under, this.cards, this.elementCards, this.over];
  /** Whether taffies that face the viewer are drawn as cards in this frame. */
  usesCards = false;
  private readonly batches = new Map<Shape, SolidBatch>();

  constructor() {
    this.scene.add(...this.flats.map(({ mesh }) => mesh));
  }

  private get layers(): (SpriteBatch | CardBatch | SolidBatch)[] {
    return [...this.flats, ...this.batches.values()];
  }

  /** How many solids this frame has so far. */
  get solidCount(): number {
    let count = 0;
    for (const batch of this.batches.values()) count += batch.count;
    return count;
  }

  solids(shape: Shape): SolidBatch {
    let batch = this.batches.get(shape);
    if (!batch) {
      batch = new SolidBatch(shape, this.uniforms);
      this.batches.set(shape, batch);
      this.scene.add(batch.mesh);
    }
    return batch;
  }

  /** Cuts off taffies and shadows above this line, in this frame. */
  hideAbove(y: number): void {
    this.uniforms.ceiling.value = -y;
  }

  clear(usesCards: boolean): void {
    this.usesCards = usesCards;
    this.hideAbove(-1000);
    for (const layer of this.layers) layer.clear();
  }

  upload(detail: number): void {
    for (const layer of this.layers) layer.upload(detail);
  }
}
