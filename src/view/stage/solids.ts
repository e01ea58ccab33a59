import {
  type BufferGeometry,
  CustomBlending,
  DoubleSide,
  DynamicDrawUsage,
  Euler,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type IUniform,
  Matrix4,
  Mesh,
  OneFactor,
  ShaderMaterial,
  Sphere,
} from 'three';
import candyFragment from '../../../shaders/candy.frag?raw';
import candyVertex from '../../../shaders/candy.vert?raw';
import cellophaneFragment from '../../../shaders/cellophane.frag?raw';
import type { Flavour } from '../palette';
import type { Point, Pose } from '../pose';
import { LAYERS } from './sheet';

/** In the order of `pattern` in candy.frag. */
const PATTERNS = ['streaks', 'spiral', 'pinwheel', 'gloss', 'matt'] as const;

export interface Shape {
  /** `detail` is 1 for the full mesh, and less for a coarser one. */
  build(detail: number): BufferGeometry;
  readonly finish: (typeof PATTERNS)[number] | 'cellophane';
  /** It lies on the tray, beneath shadows and frames too. */
  readonly ground?: boolean;
}

/** The largest board in one kind, with as many again waiting above it. */
const CAPACITY = 288;

/** What candy.vert is told about each copy, in floats. They share a buffer, so one upload does. */
const ATTRIBUTES = { placing: 16, tint: 4, shade: 4, stripe: 2 };
const FLOATS_PER_COPY = Object.values(ATTRIBUTES).reduce((sum, floats) => sum + floats);

const matrix = new Matrix4();
const stretch = new Matrix4();
const angles = new Euler();

function createMaterial(
  { finish, ground }: Shape,
  uniforms: Record<string, IUniform>,
): ShaderMaterial {
  if (finish === 'cellophane') {
    return new ShaderMaterial({
      vertexShader: candyVertex,
      fragmentShader: cellophaneFragment,
      uniforms,
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
  }
  return new ShaderMaterial({
    vertexShader: candyVertex,
    fragmentShader: candyFragment,
    uniforms: { ...uniforms, pattern: { value: PATTERNS.indexOf(finish) } },
    blending: CustomBlending,
    blendSrc: OneFactor,
    depthWrite: !ground,
  });
}

/** Every copy of one shape in a frame, drawn with a single call. */
export class SolidBatch {
  readonly mesh: Mesh;
  count = 0;
  private readonly geometries = new Map<number, InstancedBufferGeometry>();
  private readonly copies = new InstancedInterleavedBuffer(
    new Float32Array(CAPACITY * FLOATS_PER_COPY),
    FLOATS_PER_COPY,
  ).setUsage(DynamicDrawUsage);

  constructor(
    private readonly shape: Shape,
    uniforms: Record<string, IUniform>,
    private readonly lift: IUniform<number>,
  ) {
    this.mesh = new Mesh(undefined, createMaterial(shape, uniforms));
    this.mesh.frustumCulled = false;
    if (shape.ground) this.mesh.renderOrder = LAYERS.ground;
  }

  /** `stripes` points across the stripes, if there are any. */
  add(pose: Pose, { tint, shade }: Flavour, stripes?: Point): void {
    if (this.count === CAPACITY) return;
    const floats = this.copies.array;
    const at = this.count++ * FLOATS_PER_COPY;
    const { scale, squash, flash, opacity } = pose;
    matrix
      .makeRotationFromEuler(angles.set(pose.tilt, pose.turn, -pose.roll))
      .premultiply(stretch.makeScale(scale * squash, scale / squash, scale))
      .setPosition(pose.x, -pose.y, pose.z + (this.shape.ground ? 0 : this.lift.value))
      .toArray(floats, at);
    const looks = [...tint, flash, ...shade, opacity, stripes?.x ?? 0, stripes?.y ?? 0];
    floats.set(looks, at + ATTRIBUTES.placing);
  }

  /** Gets what was added ready for drawing. */
  upload(detail: number): void {
    const { count, copies } = this;
    // An empty batch goes through the renderer only once, to have its shader and mesh made ready.
    this.mesh.visible = count > 0 || !this.geometries.has(detail);
    const geometry = this.geometries.get(detail) ?? this.build(detail);
    geometry.instanceCount = count;
    this.mesh.geometry = geometry;
    if (count === 0) return;
    copies.addUpdateRange(0, count * FLOATS_PER_COPY);
    copies.needsUpdate = true;
  }

  clear(): void {
    this.count = 0;
  }

  private build(detail: number): InstancedBufferGeometry {
    const { index, attributes } = this.shape.build(detail);
    const geometry = Object.assign(new InstancedBufferGeometry(), { index, attributes });
    // three.js would work it out from every vertex, although nothing here is culled.
    geometry.boundingSphere = new Sphere();
    let offset = 0;
    for (const [name, floats] of Object.entries(ATTRIBUTES)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.copies, floats, offset));
      offset += floats;
    }
    this.geometries.set(detail, geometry);
    return geometry;
  }
}
