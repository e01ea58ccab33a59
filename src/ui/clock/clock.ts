import { signal } from '@preact/signals';
import type { Session } from '../../replay/session';
import { timeUsed } from '../../replay/tree';
import { readClock, writeClock } from '../../storage/clocks';
import { inSlices, unlessCancelled } from '../../storage/slices';

/** The board is covered while `paused` or `counting in`. It is `resting` when there is no race to lose. */
export type Phase = 'paused' | 'counting in' | 'running' | 'resting';

const BEATS = 3;
const BEAT_MS = 700;

/** The clock of a timed game. When it runs out, it plays `time`. */
export class Clock {
  readonly phase = signal<Phase>('paused');
  /** What the count-in has got down to. */
  readonly beat = signal(BEATS);
  readonly secondsLeft = signal(0);
  private readonly key: string;
  private readonly limit: number;
  /** The milliseconds used up to `since`, which is null while it stands still. */
  private used: number;
  private since: number | null = null;
  /** What storage held when this tab last looked or wrote. */
  private stored: number;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isAway = true;
  private isInspected = false;
  private readonly unsubscribe: () => void;

  constructor(
    private readonly session: Session,
    /** Another tab has played this game on. */
    private readonly onOvertaken: () => void,
  ) {
    const { setup, notes } = session.record;
    this.key = `${notes.date} ${setup.seed}`;
    this.limit = (setup.rules.timeLimit ?? 0) * 1000;
    this.stored = readClock(this.key);
    this.used = Math.max(timeUsed(session.node), this.isOver ? 0 : this.stored);
    this.unsubscribe = session.subscribe(({ type }) => {
      // An undo or the inspector takes the clock along.
      if (this.since === null && type !== 'helped') this.set(timeUsed(session.node));
      this.update();
    });
    this.update();
  }

  dispose(): void {
    this.unsubscribe();
    this.stop();
  }

  /** How long the present move has taken. The laps of a game never add up to more than its limit. */
  readonly lap = (): number => Math.max(0, this.now() - timeUsed(this.session.node));

  /** The milliseconds used, to the last whole second. A component that reads it follows the clock. */
  get elapsed(): number {
    return this.limit - this.secondsLeft.value * 1000;
  }

  /** The player cannot see the board. */
  setAway(isAway: boolean): void {
    this.isAway = isAway;
    this.update();
  }

  setInspected(isInspected: boolean): void {
    this.isInspected = isInspected;
    this.update();
  }

  /** The game has ended, or the player is looking back through it. */
  private get isOver(): boolean {
    return this.session.ending !== null || this.session.canRedo;
  }

  private now(): number {
    const running = this.since === null ? 0 : performance.now() - this.since;
    return Math.min(this.limit, Math.round(this.used + running));
  }

  private set(used: number): void {
    this.used = used;
    if (this.since !== null) this.since = performance.now();
    writeClock(this.key, used);
    this.stored = readClock(this.key);
  }

  private update(): void {
    const phase = this.phase.peek();
    const isResting = this.isOver || this.isInspected;
    if (isResting || this.isAway) {
      this.stop();
      this.phase.value = isResting ? 'resting' : 'paused';
    } else if (phase === 'resting') this.start();
    else if (phase === 'paused') {
      if (readClock(this.key) === this.stored) this.countIn(BEATS);
      else this.onOvertaken();
    }
    this.showTime();
  }

  private showTime(): void {
    this.secondsLeft.value = Math.ceil((this.limit - this.now()) / 1000);
  }

  private countIn(beat: number): void {
    this.beat.value = beat;
    this.phase.value = 'counting in';
    this.timer = setTimeout(() => (beat > 1 ? this.countIn(beat - 1) : this.start()), BEAT_MS);
  }

  private start(): void {
    this.since = performance.now();
    this.phase.value = 'running';
    this.tick();
  }

  private stop(): void {
    clearTimeout(this.timer);
    if (this.since !== null) this.set(this.now());
    this.since = null;
  }

  private tick(): void {
    // Each second, so that even a browser that crashes gives little back.
    this.set(this.now());
    this.showTime();
    const left = this.limit - this.used;
    if (left > 0) this.timer = setTimeout(() => this.tick(), left % 1000 || 1000);
    else
      inSlices('playing', this.session.playing({ type: 'time' }, this.lap())).catch(
        unlessCancelled,
      );
  }
}
