import { type Control, controlsDown, isDirection, type PadState } from './controls';

export const FIRST_REPEAT_MS = 320;
export const REPEAT_MS = 95;

export interface Press {
  readonly control: Control;
  readonly repeat: boolean;
  /** A was held down meanwhile. */
  readonly withA: boolean;
}

const repeats = (control: Control): boolean => isDirection(control) || /^[lr][bt]$/.test(control);

/** Turns one pad's states into presses. */
export class Presses {
  /** What is down, and when it next repeats. Null for what is spent until it is let go. */
  private held = new Map<Control, number | null>();

  /** Whatever is down already was meant to wake the pad, or is stuck. */
  constructor(pad: PadState) {
    for (const control of controlsDown(pad, [])) this.held.set(control, null);
  }

  /** One press at most, since it may change the screen. Another that came with it is the next one. */
  next(pad: PadState, now: number): Press | null {
    const down = controlsDown(pad, [...this.held.keys()]);
    this.held = new Map([...this.held].filter(([control]) => down.includes(control)));
    // A thumb that rolls onto a diagonal still means its first direction.
    const isSteering = [...this.held.keys()].some(isDirection);
    const fresh = down.find((each) => !this.held.has(each) && !(isSteering && isDirection(each)));
    const control = fresh ?? down.find((each) => (this.held.get(each) ?? Infinity) <= now);
    if (!control) return null;
    const wait = fresh ? FIRST_REPEAT_MS : REPEAT_MS;
    this.held.set(control, repeats(control) ? now + wait : Infinity);
    return { control, repeat: !fresh, withA: this.held.get('a') === Infinity };
  }

  /** What is down does no more until it has been let go. Without a control, that goes for all. */
  spend(control?: Control): void {
    for (const each of this.held.keys()) if (each === (control ?? each)) this.held.set(each, null);
  }
}
