import { computed, signal } from '@preact/signals';
import { describeError } from '../game/refusal-words';
import { language, type Words } from '../language/language';
import { scenery } from '../page/scenery/use-scenery';
import { settings } from '../storage/settings';
import type { ClipRequest } from '../ui/clip-request';
import { fileNameOf } from '../ui/game-on-screen';
import { clamp } from '../view/curves';
import type { Reel } from './files/reel';
import { renderSoundtrack } from './files/soundtrack';
import { writeGif } from './files/write-gif';
import { type Encoding, findEncoding, writeVideo } from './files/write-video';
import { Footage } from './footage';
import { FORMATS, type Format, type Shape } from './formats';
import { BoardCamera } from './frames/board-camera';
import { FilmSet, type Moment } from './frames/film-set';
import { t } from './messages/dialog';
import {
  frameCount,
  momentAt,
  type Plan,
  planOf,
  type Range,
  speedThatFits,
  type Wish,
} from './plan';

export interface Choices extends Range {
  readonly format: Format;
  readonly shape: Shape;
  readonly speed: number;
}

export type Work =
  | { readonly state: 'choosing'; readonly failure?: Words }
  | { readonly state: 'making'; readonly share: number }
  | { readonly state: 'made'; readonly file: File; readonly address: string };

/** The seconds in which the result's card pops up. */
const RESULT_POP = 0.38;

/** Lets the page answer a tap. Unlike a timer, this is not slowed down in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

/** What the player has chosen for a clip, its preview, and the making of its file. */
export class Studio {
  readonly footage: Footage;
  readonly choices;
  /** Undefined until the browser has said what it can do. */
  readonly encoding = signal<Encoding | null | undefined>();
  readonly work = signal<Work>({ state: 'choosing' });
  /** The second of the clip that the preview shows. */
  readonly playhead = signal(0);
  /** The canvas of the latest frame. */
  readonly preview = signal<HTMLCanvasElement | null>(null);
  /** Null for a picture, and for a clip that would be too long. */
  readonly plan = computed(() =>
    this.choices.value.format === 'picture'
      ? null
      : planOf(this.wish, this.choices.value.speed, this.footage.timingOf),
  );
  private readonly camera = new BoardCamera();
  private filmSet: { key: string; set: FilmSet } | null = null;
  /** Whatever is being drawn now: a preview or a clip. */
  private job = new AbortController();

  constructor({ record, line, move }: ClipRequest) {
    this.footage = new Footage(record, line);
    const shape = innerHeight > innerWidth ? 'upright' : 'square';
    const to = Math.min(move, this.footage.moves);
    this.choices = signal<Choices>({ format: 'video', shape, speed: 1, from: to, to });
    const begin = (encoding: Encoding | null): void => {
      if (this.job.signal.aborted) return;
      this.encoding.value = encoding;
      this.choose(encoding ? {} : { format: 'gif' });
    };
    findEncoding().then(begin, () => begin(null));
  }

  /** The slowest speed at which the chosen moves are short enough, if there is one. */
  get speedThatFits(): number | undefined {
    return speedThatFits(this.wish, this.footage.timingOf);
  }

  choose(changes: Partial<Choices>): void {
    this.choices.value = { ...this.choices.value, ...changes };
    this.setWork({ state: 'choosing' });
    const plan = this.plan.value;
    // Just after the first wave has burst, there is most to see.
    const wave = plan && (this.footage.animationOf(plan.shots[0].move).waves[0] ?? 0);
    this.look(plan && wave !== null ? plan.shots[0].start + (wave + 0.25) / plan.speed : 0);
  }

  /** Shows one second of the clip in the preview. */
  look(time: number): void {
    this.playhead.value = time;
    void this.start(async (stop) => {
      // Of many quick changes, only the last is drawn.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      await this.shoot(time, stop);
    });
  }

  make(): void {
    if (this.work.value.state !== 'choosing') return;
    this.setWork({ state: 'making', share: 0 });
    void this.start(async (stop) => {
      const blob = await this.write(stop);
      stop.throwIfAborted();
      const file = new File([blob], `${this.name}.${/\/(\w+)/.exec(blob.type)?.[1]}`, blob);
      // A GIF that is not playing shows the canvas instead.
      await this.shoot(this.playhead.value, stop);
      stop.throwIfAborted();
      this.setWork({ state: 'made', file, address: URL.createObjectURL(file) });
    });
  }

  cancel(): void {
    this.choose({});
  }

  dispose(): void {
    this.job.abort();
    this.setWork({ state: 'choosing' });
    this.camera.dispose();
  }

  private get wish(): Wish {
    const { from, to, format } = this.choices.value;
    const { moves, length, ending } = this.footage;
    const isLast = to === moves;
    const hasResult = isLast && ending !== null;
    return { from, to: isLast ? length : to, hasResult, limit: FORMATS[format].limit };
  }

  private get name(): string {
    const { from, to, format } = this.choices.value;
    const part = from === to ? `move-${from}` : `moves-${from}-${to}`;
    return `${fileNameOf(this.footage.record)}-${format === 'picture' ? 'result' : part}`;
  }

  private get set(): FilmSet {
    const { format, shape } = this.choices.value;
    const key = `${format} ${shape} ${scenery.peek()?.stretch} ${language().tag}`;
    if (this.filmSet?.key !== key) {
      const set = new FilmSet(this.footage, this.camera, shape, FORMATS[format].width);
      this.filmSet = { key, set };
    }
    return this.filmSet.set;
  }

  private setWork(work: Work): void {
    const old = this.work.peek();
    if (old.state === 'made') URL.revokeObjectURL(old.address);
    this.work.value = work;
  }

  /** Calls off the job before it. */
  private async start(job: (stop: AbortSignal) => Promise<void>): Promise<void> {
    this.job.abort();
    this.job = new AbortController();
    const stop = this.job.signal;
    try {
      await job(stop);
    } catch (error) {
      if (stop.aborted) return;
      // The set itself may be what failed, for want of a picture.
      this.filmSet = null;
      this.setWork({ state: 'choosing', failure: () => describeError(error) });
    }
  }

  private momentAt(time: number): Moment {
    const { format, from } = this.choices.value;
    const { length, timingOf } = this.footage;
    if (format === 'picture') return { move: length, time: timingOf(length).duration, result: 1 };
    const plan = this.plan.value;
    if (!plan) return { move: from, time: 0, result: 0 };
    const result = clamp((time - (plan.resultAt ?? Infinity)) / RESULT_POP);
    return { ...momentAt(plan, time), result };
  }

  private async shoot(time: number, stop: AbortSignal, own?: FilmSet): Promise<void> {
    await nextTask();
    stop.throwIfAborted();
    const set = own ?? this.set;
    await set.shoot(this.momentAt(time));
    stop.throwIfAborted();
    this.preview.value = set.pen.canvas;
  }

  private async write(stop: AbortSignal): Promise<Blob> {
    const { format } = this.choices.value;
    const [plan, encoding] = [this.plan.value, this.encoding.value];
    if (!plan) return this.takePicture(stop);
    const reel = this.reelOf(plan, FORMATS[format].rate, stop);
    if (format === 'gif' || !encoding) return writeGif(reel);
    const hasMusic = settings.value.musicVolume > 0;
    return writeVideo(reel, encoding, () => renderSoundtrack(this.footage, plan, hasMusic));
  }

  private async takePicture(stop: AbortSignal): Promise<Blob> {
    await this.shoot(0, stop);
    const blob = await new Promise<Blob | null>((resolve) => this.set.pen.canvas.toBlob(resolve));
    if (!blob) throw new Error(t.noMemory());
    return blob;
  }

  private reelOf(plan: Plan, rate: number, stop: AbortSignal): Reel {
    const frames = frameCount(plan, rate);
    const { set } = this;
    return {
      pen: set.pen,
      frames,
      rate,
      draw: (frame) => this.shoot(frame / rate, stop, set),
      report: (done) => {
        if (!stop.aborted) this.setWork({ state: 'making', share: done / frames });
      },
    };
  }
}
