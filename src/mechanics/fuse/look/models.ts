import { CREAM, type Flavour, flavour, SUN } from '../../../view/palette';
import type { Point, Pose } from '../../../view/pose';
import { createSheet, type Drawing, type Model, meshes } from '../../../view/stage/sheet';
import { DIGITS } from './digits';
import { LONG_WICK, plate, SHORT_WICK, STICK, type Trimmings } from './mesh';

/** From this many moves down, a fuse looks and sounds urgent. */
export const URGENT = 3;

export const SCARLET = flavour(0xf2382c, 0x85100f);
const PAPER = flavour(0xfff6e0, 0xc9a878);
const SOOT = flavour(0x4a4450, 0x15121a);
const INK = flavour(0x0b2236, 0x0b2236);
const WHITE = flavour(0xffffff, 0xf2ece0);
const ALARM = flavour(0xdd1530, 0xb50d24);

const wickOf = (left: number): Trimmings => (left > URGENT ? LONG_WICK : SHORT_WICK);

/** Where the spark of a fuse is, on a taffy that stands so. */
export function sparkOf({ x, y, scale, turn, tilt, roll }: Pose, left: number): Point {
  const { tip } = wickOf(left);
  const [dx, dy] = [tip.x * Math.cos(turn) * scale, tip.y * Math.cos(tilt) * scale];
  return {
    x: x + dx * Math.cos(roll) - dy * Math.sin(roll),
    y: y + dx * Math.sin(roll) + dy * Math.cos(roll),
  };
}

const lit = (left: number): Drawing => ({
  side: 1.5,
  paint(painter, pose) {
    painter.solids(STICK).add(pose, SCARLET);
    painter.solids(wickOf(left).shape).add(pose, PAPER);
    // Sparks are not hidden above the board as meshes are.
    const spark = { ...sparkOf(pose, left), opacity: pose.y < -0.3 ? 0 : pose.opacity };
    const size = (left > URGENT ? 0.42 : 0.58) * pose.scale;
    painter.over.add({ figure: 'glow', ...spark, size, colour: SUN });
    painter.over.add({ figure: 'sparkle', ...spark, size, angle: 0.3, colour: CREAM });
  },
});

/** Long, short and burnt out. */
export const CRACKERS = createSheet('over', [
  lit(URGENT + 1),
  lit(URGENT),
  meshes([STICK, SOOT], [SHORT_WICK.shape, SOOT]),
]);

/** Large enough to read on a phone, and small enough to leave the taffy’s shape in view. */
const COUNTER_SIZE = 0.86;

const label = (scale: number, ...parts: Parameters<typeof meshes>): Drawing => ({
  side: 0.64,
  paint: (painter, pose) =>
    meshes(...parts).paint(painter, { ...pose, scale: pose.scale * scale * COUNTER_SIZE }),
});

const rimmed = (halfWidth: number, rim: Flavour, face: Flavour): Parameters<typeof meshes> => [
  [plate(halfWidth + 0.03, 0.265, -0.12), rim],
  [plate(halfWidth, 0.235, -0.07), face],
];

const ALARM_PLATE = rimmed(0.235, WHITE, ALARM);

/** The ten digits, a plate for one digit and one for two, and each urgent count on its own plate. */
export const COUNTERS = createSheet('label', [
  ...DIGITS.map((digit) => label(1, [digit, INK])),
  label(1, ...rimmed(0.235, INK, WHITE)),
  label(1, ...rimmed(0.29, INK, WHITE)),
  ...DIGITS.slice(0, URGENT + 1).map((digit) => label(1.12, ...ALARM_PLATE, [digit, WHITE])),
]);

const [NARROW, WIDE, FIRST_URGENT] = [10, 11, 12];
const DIGIT_WIDTH = 0.24 * COUNTER_SIZE;

export function modelsOf(left: number): Model[] {
  const digits = [...String(left)].map(Number);
  const middle = digits.length > 1 ? 0.22 : 0.26;
  const counter = (index: number, aside = 0): Model => ({
    ...COUNTERS.models[index],
    offset: { x: middle + aside, y: 0.26 },
  });
  if (left <= URGENT) return [CRACKERS.models[left > 0 ? 1 : 2], counter(FIRST_URGENT + left)];
  return [
    CRACKERS.models[0],
    counter(digits.length > 1 ? WIDE : NARROW),
    ...digits.map((digit, place) =>
      counter(digit, (place - (digits.length - 1) / 2) * DIGIT_WIDTH),
    ),
  ];
}
