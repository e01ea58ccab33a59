import type { Layer } from './instruments';

/** Brings the music well below the sound effects. See docs/music.md before changing it. */
const LEVEL = 0.072;
const HISS_RATE = 44_100;
/** In seconds, and with no common measure, so that no note rings more than the others. */
const ECHO_DELAYS = [0.0437, 0.0713, 0.0971, 0.1289];
/** At a half or more, the echo would never die. */
const ECHO_RETURN = 0.37;
const ECHO_LEVEL = 0.28;

/** Where the music is played: what all its tracks share in one audio context. */
export class Hall {
  readonly input: GainNode;
  readonly hiss: AudioBuffer;
  private readonly waves = new Map<Layer['harmonics'], PeriodicWave>();

  constructor(readonly context: BaseAudioContext) {
    this.input = new GainNode(context, { gain: 0 });
    // At a rate of its own, so that it is as loud on any device.
    this.hiss = context.createBuffer(1, 2 * HISS_RATE, HISS_RATE);
    const samples = this.hiss.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;

    this.input.connect(context.destination);
    addEcho(context, this.input);
  }

  /** From 0 to 1, on the same curve as the sound effects' volume. */
  setVolume(volume: number): void {
    this.input.gain.setTargetAtTime(LEVEL * volume ** 2, this.context.currentTime, 0.03);
  }

  waveOf(harmonics: readonly number[]): PeriodicWave {
    const wave =
      this.waves.get(harmonics) ??
      new PeriodicWave(this.context, { imag: [0, ...harmonics], disableNormalization: true });
    this.waves.set(harmonics, wave);
    return wave;
  }
}

/** Delays in a ring, each of which feeds itself and the next. A convolver would double the music's cost. */
function addEcho(context: BaseAudioContext, input: AudioNode): void {
  // Only the middle of the sound has an echo: in the bass it is mud.
  const middle = new BiquadFilterNode(context, {
    type: 'bandpass',
    frequency: 900,
    Q: 0.5,
    channelCount: 1,
    channelCountMode: 'explicit',
  });
  input.connect(middle);
  const ears = new ChannelMergerNode(context, { numberOfInputs: 2 });
  ears.connect(new GainNode(context, { gain: ECHO_LEVEL })).connect(context.destination);
  const delays = ECHO_DELAYS.map((delayTime) => new DelayNode(context, { delayTime }));
  delays.forEach((delay, index) => {
    const wall = new GainNode(context, { gain: ECHO_RETURN });
    middle
      .connect(delay)
      .connect(wall)
      .connect(ears, 0, index % 2);
    wall.connect(delay);
    wall.connect(delays[(index + 1) % delays.length]);
  });
}
