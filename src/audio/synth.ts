export interface Tone {
  /** In hertz. */
  readonly pitch: number;
  /** The pitch that it slides to. */
  readonly to?: number;
  /** Seconds from now. */
  readonly delay?: number;
  readonly length: number;
  readonly level: number;
  /** `noise` is a hiss, filtered to the pitch. */
  readonly wave?: 'sine' | 'triangle' | 'noise';
}

/** A sound written down. The same `name` must always come with the same tones. */
export interface Tune {
  readonly name: string;
  readonly tones: () => readonly Tone[];
}

const ATTACK = 0.006;
const SILENT = 0.0001;
const SAMPLE_RATE = 44_100;

interface Output {
  readonly context: AudioContext;
  readonly master: GainNode;
}

const mayOpen = (): boolean =>
  navigator.userActivation?.hasBeenActive !== false && typeof AudioContext !== 'undefined';

/** Plays sounds through Web Audio, from the first gesture on. */
export class Synth {
  private output: Output | null = null;
  /** Building a sound's nodes costs a good part of a frame, so each is synthesised only once. */
  private readonly takes = new Map<string, Promise<AudioBuffer>>();
  /** A sound is waiting for the output to start. */
  private heldBack = false;
  volume = 1;
  /** The music shares the output, and needs it even if the sounds are off. */
  hasMusic = false;

  get context(): AudioContext | undefined {
    return this.output?.context;
  }

  private get mayPlay(): boolean {
    return this.volume > 0 && mayOpen();
  }

  /** Gets the output running. */
  wake(): 'opened' | 'resumed' | null {
    if (!(this.volume > 0 || this.hasMusic) || !mayOpen()) return null;
    const old = this.context;
    if (old?.state === 'running') return null;
    // After a call or the lock screen, iOS leaves a context "interrupted", and often for good.
    if (old && old.state !== 'suspended') {
      old.close().catch(() => {});
      this.output = null;
    }
    this.output ??= openOutput();
    this.heldBack = false;
    this.output.context.resume().catch(() => {});
    return this.output.context === old ? 'resumed' : 'opened';
  }

  /** Opens the output and synthesises sounds one by one, so that no move has to wait for either. */
  async rehearse(sounds: readonly Tune[]): Promise<void> {
    if (!this.mayPlay) return;
    this.output ??= openOutput();
    for (const sound of sounds) await this.takeOf(sound).catch(() => {});
  }

  play(sound: Tune): void {
    if (!this.mayPlay) return;
    this.output ??= openOutput();
    const { context, master } = this.output;
    const stopped = context.state !== 'running';
    const release = (): void => {
      this.heldBack = false;
    };
    if (stopped) context.resume().then(release, () => {});
    // Sounds would pile up while the browser holds them back, and all go off at once.
    if (stopped && this.heldBack) return;
    this.heldBack = stopped;
    master.gain.value = this.volume ** 2;

    const start = (buffer: AudioBuffer): void => {
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(master);
      source.start();
    };
    // A game without one of its sounds is still a game.
    this.takeOf(sound).then(start, () => {});
  }

  private takeOf({ name, tones }: Tune): Promise<AudioBuffer> {
    const take = this.takes.get(name) ?? synthesise(tones());
    this.takes.set(name, take);
    return take;
  }
}

function openOutput(): Output {
  const context = new AudioContext();
  const master = new GainNode(context);
  // A running context keeps the sound hardware awake. The next sound resumes it, as does the music.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) context.suspend().catch(() => {});
  });
  // Keeps a big combo from clipping.
  master.connect(new DynamicsCompressorNode(context)).connect(context.destination);
  return { context, master };
}

let hiss: AudioBuffer | null = null;

function makeHiss(): AudioBuffer {
  const buffer = new AudioBuffer({ length: SAMPLE_RATE / 2, sampleRate: SAMPLE_RATE });
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  return buffer;
}

export function synthesise(tones: readonly Tone[]): Promise<AudioBuffer> {
  const seconds = Math.max(...tones.map(({ delay = 0, length }) => delay + length));
  const context = new OfflineAudioContext(1, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  hiss ??= makeHiss();
  for (const { pitch, to, delay: start = 0, length, level, wave = 'sine' } of tones) {
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(SILENT, start);
    envelope.gain.exponentialRampToValueAtTime(level, start + (wave === 'noise' ? 0.02 : ATTACK));
    envelope.gain.exponentialRampToValueAtTime(SILENT, start + length);

    const source =
      wave === 'noise'
        ? new AudioBufferSourceNode(context, { buffer: hiss, loop: true })
        : new OscillatorNode(context, { type: wave });
    const tuned =
      source instanceof OscillatorNode
        ? source
        : new BiquadFilterNode(context, { type: 'bandpass', Q: 1.4 });
    if (tuned !== source) source.connect(tuned);
    tuned.frequency.setValueAtTime(pitch, start);
    if (to) tuned.frequency.exponentialRampToValueAtTime(to, start + length * 0.7);
    tuned.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(start + length);
  }
  return context.startRendering();
}
