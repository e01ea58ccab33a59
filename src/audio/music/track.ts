import type { Hall } from './hall';
import { INSTRUMENTS, type InstrumentName } from './instruments';
import type { Score } from './score';
import { soundNote } from './sound-note';

/** A score that is being played, round and round. Times are on the audio clock. */
export class Track {
  private readonly fader: GainNode;
  private readonly channels = new Map<InstrumentName, AudioNode>();
  /** How many notes have had their turn, counted through all the rounds. */
  private played = 0;

  /** It is silent until `fade` brings it up. With a `start` in the past it joins in part of the way through. */
  constructor(
    private readonly hall: Hall,
    private readonly score: Score,
    readonly start: number,
  ) {
    this.fader = new GainNode(hall.context, { gain: 0 });
    this.fader.connect(hall.input);
  }

  /** Calls off any fade that has yet to begin. */
  fade(level: number, seconds: number, delay = 0): void {
    const now = this.hall.context.currentTime;
    this.fader.gain.cancelScheduledValues(now);
    this.fader.gain.setTargetAtTime(level, now + delay, seconds / 4);
  }

  /** Schedules the notes up to `end`. Those that a busy page has missed are left out. */
  playUntil(end: number): void {
    const { notes, seconds } = this.score;
    const now = this.hall.context.currentTime;
    for (; ; this.played++) {
      const note = notes[this.played % notes.length];
      const time = this.start + Math.floor(this.played / notes.length) * seconds + note.time;
      if (time >= end) return;
      if (time >= now) soundNote(this.hall, note, time, this.channelOf(note.instrument));
    }
  }

  private channelOf(name: InstrumentName): AudioNode {
    const channel = this.channels.get(name) ?? this.openChannel(name);
    this.channels.set(name, channel);
    return channel;
  }

  private openChannel(name: InstrumentName): AudioNode {
    const { context } = this.hall;
    const { pan = 0, hertz, layers } = INSTRUMENTS[name];
    const panner = new StereoPannerNode(context, { pan });
    panner.connect(this.fader);
    if (layers[0].harmonics) return panner;
    const band = new BiquadFilterNode(context, { type: 'bandpass', frequency: hertz, Q: 1.1 });
    band.connect(panner);
    return band;
  }
}
