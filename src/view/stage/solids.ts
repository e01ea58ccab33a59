import {
  type BufferGeometry,
  CustomBlending,
  DoubleSide,
  DynamicDrawUsage,
  Euler,
  InstancedBufferAttribute,
  InstancedMesh,
  type IUniform,
  Matrix4,
  OneFactor,
  ShaderMaterial,
} from 'three';
import candyFragment from '../../../shaders/candy.frag?raw';
import candyVertex from '../../../shaders/candy.vert?raw';
import wrapperFragment from '../../../shaders/wrapper.frag?raw';
import type { Flavour } from '../palette';
import type { Point, Pose } from '../pose';

/** In the order of `pattern` in candy.frag. */
const PATTERNS = ['streaks', 'spiral', 'rainbow', 'gloss', 'matt'] as const;

export interface Shape {
  /** `detail` is 1 for the full mesh, and less for a coarser one. */
  build(detail: number): BufferGeometry;
  readonly finish: (typeof PATTERNS)[number] | 'cellophane';
  /** It lies on the tray, beneath shadows and frames too. */
  readonly ground?: boolean;
}

/** The largest board in one kind, with as many again waiting above it. */
const CAPACITY = 288;

export const GROUND_LAYER = -3;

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
      fragmentShader: wrapperFragment,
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
  readonly mesh: InstancedMesh;
  private readonly geometries = new Map<number, BufferGeometry>();
  private readonly attributes = {
    tint: new InstancedBufferAttribute(new Float32Array(CAPACITY * 4), 4),
    shade: new InstancedBufferAttribute(new Float32Array(CAPACITY * 4), 4),
    stripe: new InstancedBufferAttribute(new Float32Array(CAPACITY * 3), 3),
  };

  constructor(
    private readonly shape: Shape,
    uniforms: Record<string, IUniform>,
  ) {
    this.mesh = new InstancedMesh(undefined, createMaterial(shape, uniforms), CAPACITY);
    this.mesh.frustumCulled = false;
    this.mesh.count = 0;
    if (shape.ground) this.mesh.renderOrder = GROUND_LAYER;
    for (const buffer of this.buffers) buffer.setUsage(DynamicDrawUsage);
  }

  private get buffers(): InstancedBufferAttribute[] {
    return [this.mesh.instanceMatrix, ...Object.values(this.attributes)];
  }

  /** `stripes` points across the stripes, if there are any. */
  add(pose: Pose, { tint, shade }: Flavour, stripes?: Point): void {
    if (this.mesh.count === CAPACITY) return;
    const index = this.mesh.count++;
    const { scale, squash } = pose;
    matrix
      .makeRotationFromEuler(angles.set(pose.tilt, pose.turn, -pose.roll))
      .premultiply(stretch.makeScale(scale * squash, scale / squash, scale))
      .setPosition(pose.x, -pose.y, pose.z);
    this.mesh.setMatrixAt(index, matrix);
    this.attributes.tint.setXYZW(index, tint[0], tint[1], tint[2], pose.flash);
    this.attributes.shade.setXYZW(index, shade[0], shade[1], shade[2], pose.opacity);
    this.attributes.stripe.setXYZ(index, stripes?.x ?? 0, stripes?.y ?? 0, 0);
  }

  /** Gets what was added ready for drawing. */
  upload(detail: number): void {
    const { count } = this.mesh;
    let geometry = this.geometries.get(detail);
    // An empty batch goes through the renderer only once, to have its shader and mesh made ready.
    this.mesh.visible = count > 0 || !geometry;
    if (!geometry) {
      geometry = this.shape.build(detail);
      for (const [name, buffer] of Object.entries(this.attributes)) {
        geometry.setAttribute(name, buffer);
      }
      this.geometries.set(detail, geometry);
    }
    this.mesh.geometry = geometry;
    if (count === 0) return;
    for (const buffer of this.buffers) {
      buffer.addUpdateRange(0, count * buffer.itemSize);
      buffer.needsUpdate = true;
    }
  }

  clear(): void {
    this.mesh.count = 0;
  }
}
