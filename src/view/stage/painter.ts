import { Scene } from 'three';
import { type Swing, slantOf } from '../swing';
import { CardBatch } from './cards';
import type { Sheet } from './sheet';
import { type Shape, SolidBatch } from './solids';
import { SpriteBatch } from './sprites';

/** How far pieces stand off the tray when it is seen at a full slant, in cells. */
const RELIEF = 0.3;

/** Collects one frame. Scenes say everything afresh each time, so nothing can be left behind. */
export class Painter {
  readonly scene = new Scene();
  private readonly uniforms = { ceiling: { value: 0 } };
  /** Flat figures below and above the solids. */
  readonly under = new SpriteBatch(-2, this.uniforms.ceiling);
  readonly over = new SpriteBatch(1, this.uniforms.ceiling);
  /** Whether taffies that face the viewer are drawn as cards in this frame. */
  usesCards = false;
  /** Beyond so many meshes, even tilted taffies are cards. */
  mostMeshesAmongCards = 8;
  /** Null while the scene faces the viewer. */
  swing: Swing | null = null;
  private readonly lift = { value: 0 };
  private readonly batches = new Map<Shape, SolidBatch>();
  private readonly cardBatches = new Map<Sheet, CardBatch>();

  constructor() {
    this.scene.add(this.under.mesh, this.over.mesh);
  }

  private get layers(): (SpriteBatch | CardBatch | SolidBatch)[] {
    return [this.under, this.over, ...this.cardBatches.values(), ...this.batches.values()];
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
      batch = new SolidBatch(shape, this.uniforms, this.lift);
      this.batches.set(shape, batch);
      this.scene.add(batch.mesh);
    }
    return batch;
  }

  cards(sheet: Sheet): CardBatch {
    let batch = this.cardBatches.get(sheet);
    if (!batch) {
      batch = new CardBatch(sheet, this.uniforms.ceiling, this.lift);
      this.cardBatches.set(sheet, batch);
      this.scene.add(batch.mesh);
    }
    return batch;
  }

  /** Cuts off taffies and shadows above this line, in this frame. */
  hideAbove(y: number): void {
    this.uniforms.ceiling.value = -y;
  }

  /** Turns the whole scene in this frame. It must come before anything is added. */
  swingBy(swing: Swing | null): void {
    this.swing = swing;
    this.lift.value = swing ? RELIEF * slantOf(swing) : 0;
  }

  clear(usesCards: boolean): void {
    this.usesCards = usesCards;
    this.hideAbove(-1000);
    this.swingBy(null);
    for (const layer of this.layers) layer.clear();
  }

  upload(detail: number): void {
    for (const layer of this.layers) layer.upload(detail);
  }
}
