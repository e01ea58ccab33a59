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

const ATTACK = 0.006;
const SILENT = 0.0001;

/** Plays tones through Web Audio, from the first gesture on. */
export class Synth {
  private output: { context: AudioContext; master: GainNode; hiss: AudioBuffer } | null = null;
  private voices = 0;
  volume = 1;

  play(tones: readonly Tone[]): void {
    const mayPlay = this.volume > 0 && navigator.userActivation?.hasBeenActive !== false;
    if (!mayPlay || typeof AudioContext === 'undefined') return;
    this.output ??= openOutput();
    const { context, master, hiss } = this.output;
    if (context.state !== 'running') {
      context.resume().catch(() => {});
      // Tones would pile up while the browser holds the sound back, and all go off at once.
      if (this.voices > 0) return;
    }
    master.gain.value = this.volume ** 2;

    for (const { pitch, to, delay = 0, length, level, wave = 'sine' } of tones) {
      const start = context.currentTime + delay;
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
          : (source.connect(
              new BiquadFilterNode(context, { type: 'bandpass', Q: 1.4 }),
            ) as BiquadFilterNode);
      tuned.frequency.setValueAtTime(pitch, start);
      if (to) tuned.frequency.exponentialRampToValueAtTime(to, start + length * 0.7);
      tuned.connect(envelope).connect(master);

      this.voices++;
      source.onended = () => {
        this.voices--;
        envelope.disconnect();
      };
      source.start(start);
      source.stop(start + length);
    }
  }
}

function openOutput(): { context: AudioContext; master: GainNode; hiss: AudioBuffer } {
  const context = new AudioContext();
  const master = new GainNode(context);
  // Keeps a big combo from clipping.
  master.connect(new DynamicsCompressorNode(context)).connect(context.destination);
  const hiss = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  const samples = hiss.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  return { context, master, hiss };
}
