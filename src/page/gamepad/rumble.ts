export interface Pulse {
  /** Milliseconds from the start of the cue. */
  readonly at: number;
  readonly duration: number;
  readonly weakMagnitude: number;
  readonly strongMagnitude: number;
}

/** A pad's motors take about this long to spin up. */
const SPIN_UP_MS = 45;
/** A phone's buzz of this length is as hard as a pad gets. */
const HARDEST_MS = 70;

/** A phone's pattern, of buzzes and pauses in turn, for a pad. A phone has only length, so longer becomes harder too. */
export function pulsesOf(buzz: number | readonly number[]): Pulse[] {
  const pulses: Pulse[] = [];
  let at = 0;
  for (const [index, length] of [buzz].flat().entries()) {
    const duration = index % 2 === 0 ? length + SPIN_UP_MS : length;
    const force = Math.min(1, length / HARDEST_MS);
    if (index % 2 === 0)
      pulses.push({ at, duration, weakMagnitude: 0.2 + 0.6 * force, strongMagnitude: force ** 2 });
    at += duration;
  }
  return pulses;
}

export type Motor = Pick<GamepadHapticActuator, 'playEffect'>;

/** Plays one cue at a time. */
export class Rumble {
  private timers: ReturnType<typeof setTimeout>[] = [];
  private playing = { force: 0, until: 0 };

  play(motor: Motor, buzz: number | readonly number[]): void {
    const pulses = pulsesOf(buzz);
    const force = Math.max(...pulses.map((pulse) => pulse.strongMagnitude));
    const now = performance.now();
    // A new effect replaces the last, and a pop must not cut a blast short.
    if (now < this.playing.until && force < this.playing.force) return;
    this.stop();
    this.playing = { force, until: now + Math.max(...pulses.map((p) => p.at + p.duration)) };
    this.timers = pulses.map(({ at, ...effect }) =>
      // A pad may refuse, or be gone by then.
      setTimeout(() => motor.playEffect('dual-rumble', effect).catch(() => {}), at),
    );
  }

  stop(): void {
    for (const timer of this.timers) clearTimeout(timer);
  }
}
