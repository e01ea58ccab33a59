import {
  BufferAttribute,
  BufferGeometry,
  CustomBlending,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  type IUniform,
  Mesh,
  OneFactor,
  ShaderMaterial,
  Sphere,
} from 'three';
import vertexShader from '../../../shaders/sprite.vert?raw';

export interface Quad {
  readonly x: number;
  readonly y: number;
  readonly z?: number;
  readonly width: number;
  readonly height: number;
  readonly angle: number;
}

/** What the shader's `corner` is in the middle of a quad, and how far it goes each way. */
export type Mapping = readonly [u: number, v: number, uReach: number, vReach: number, w: number];

const CAPACITY = 2400;
const FLOATS_PER_VERTEX = 10;
const CORNERS = [
  [-1, -1],
  [-1, 1],
  [1, 1],
  [1, -1],
];
const TRIANGLES = [0, 1, 2, 0, 2, 3];
const INDICES = new Uint16Array(CAPACITY * 6).map(
  (_, n) => 4 * Math.floor(n / 6) + TRIANGLES[n % 6],
);

/** Flat rectangles in one draw call. Not instanced, since software renderers pay for each instance. */
export class QuadBatch {
  readonly mesh: Mesh;
  private readonly vertices = new InterleavedBuffer(
    new Float32Array(CAPACITY * 4 * FLOATS_PER_VERTEX),
    FLOATS_PER_VERTEX,
  ).setUsage(DynamicDrawUsage);
  private count = 0;
  private warm = false;

  /** A negative `layer` lies below the solids. */
  constructor(fragmentShader: string, uniforms: Record<string, IUniform>, layer: number) {
    const geometry = new BufferGeometry()
      .setIndex(new BufferAttribute(INDICES, 1))
      .setAttribute('position', new InterleavedBufferAttribute(this.vertices, 3, 0))
      .setAttribute('corner', new InterleavedBufferAttribute(this.vertices, 3, 3))
      .setAttribute('paint', new InterleavedBufferAttribute(this.vertices, 4, 6));
    geometry.boundingSphere = new Sphere();
    const material = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms,
      // three.js draws what it takes for opaque first, which is where the lower layers belong.
      transparent: layer > 0,
      blending: CustomBlending,
      blendSrc: OneFactor,
      depthTest: false,
      depthWrite: false,
    });
    this.mesh = new Mesh(geometry, material);
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = layer;
  }

  protected addQuad(quad: Quad, mapping: Mapping, paint: readonly number[], opacity: number): void {
    if (this.count === CAPACITY || opacity <= 0.004 || quad.height <= 0) return;
    const { x, y, z = 0, width, height, angle } = quad;
    const [cos, sin] = [Math.cos(angle) / 2, Math.sin(angle) / 2];
    const floats = this.vertices.array;
    let at = this.count++ * 4 * FLOATS_PER_VERTEX;
    for (const [across, down] of CORNERS) {
      floats[at++] = x + across * width * cos - down * height * sin;
      floats[at++] = -(y + across * width * sin + down * height * cos);
      floats[at++] = z;
      floats[at++] = mapping[0] + across * mapping[2];
      floats[at++] = mapping[1] - down * mapping[3];
      floats[at++] = mapping[4];
      floats[at++] = paint[0];
      floats[at++] = paint[1];
      floats[at++] = paint[2];
      floats[at++] = Math.min(1, opacity);
    }
  }

  upload(): void {
    this.mesh.geometry.setDrawRange(0, this.count * 6);
    // An empty batch goes through the renderer only once, to have its shader compiled.
    this.mesh.visible = this.count > 0 || !this.warm;
    this.warm = true;
    if (this.count === 0) return;
    this.vertices.addUpdateRange(0, this.count * 4 * FLOATS_PER_VERTEX);
    this.vertices.needsUpdate = true;
  }

  clear(): void {
    this.count = 0;
  }
}
