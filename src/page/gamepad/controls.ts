export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** In the order of the standard mapping, with the names on an Xbox pad. The sticks' clicks do nothing. */
const STANDARD = [
  ...(['a', 'b', 'x', 'y', 'lb', 'rb', 'lt', 'rt', 'select', 'start', null, null] as const),
  ...DIRECTIONS,
];

/** Pads that the browser does not know agree on little more than their first ten buttons. */
const UNKNOWN = STANDARD.slice(0, 10);

export type Control = NonNullable<(typeof STANDARD)[number]>;

export type PadState = Pick<Gamepad, 'mapping' | 'axes'> & {
  readonly buttons: readonly { readonly pressed: boolean }[];
};

export const isDirection = (control: Control): control is Direction =>
  DIRECTIONS.some((direction) => direction === control);

/** A stick takes a direction at the first tilt and keeps it down to the second, so that it cannot flutter. */
const [TAKES, KEEPS] = [0.55, 0.35];

function stickDirection([x = 0, y = 0]: readonly number[], before: Direction[]): Direction[] {
  const tilts = { up: -y, down: y, left: -x, right: x };
  const [most] = [...DIRECTIONS].sort((one, other) => tilts[other] - tilts[one]);
  const kept = before.find((direction) => tilts[direction] > Math.max(KEEPS, tilts[most] * 0.6));
  return kept ? [kept] : tilts[most] > TAKES ? [most] : [];
}

/** What is down now, given what was down before. The left stick is a second D-pad. */
export function controlsDown(pad: PadState, before: readonly Control[]): Control[] {
  const layout = pad.mapping === 'standard' ? STANDARD : UNKNOWN;
  const buttons = layout.flatMap((name, index) => (pad.buttons[index]?.pressed && name) || []);
  return buttons.some(isDirection)
    ? buttons
    : [...buttons, ...stickDirection(pad.axes, before.filter(isDirection))];
}

const DEAD_ZONE = 0.2;

/** The right stick, from -1 to 1 and finest near the middle. On an unknown pad those axes may be anything. */
export function scrollTilt({ mapping, axes }: PadState): [x: number, y: number] {
  const shape = (tilt = 0): number =>
    mapping === 'standard' && Math.abs(tilt) > DEAD_ZONE
      ? Math.sign(tilt) * ((Math.abs(tilt) - DEAD_ZONE) / (1 - DEAD_ZONE)) ** 2
      : 0;
  return [shape(axes[2]), shape(axes[3])];
}
