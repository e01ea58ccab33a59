import type { Hall } from './hall';
import { INSTRUMENTS, type Layer } from './instruments';
import { hertzOf } from './notation';
import type { Note } from './score';

/** After so many of its time constants a fade is 52 dB down, and can be cut without a click. */
const FADED = 6;
/** A held note is let go a little early, so that the next one is heard to begin. */
const BREATH = 0.03;
const VIBRATO = { hertz: 5.2, after: 0.2, points: 8 };

/** Schedules one note, to begin at `time` on the audio clock. */
export function soundNote(hall: Hall, note: Note, time: number, output: AudioNode): void {
  for (const layer of INSTRUMENTS[note.instrument].layers) {
    const { attack, decay, sustain = 0, release } = layer;
    const level = layer.level * note.level;
    const held = Math.max(attack, note.length - BREATH);
    const envelope = new GainNode(hall.context, { gain: 0 });
    envelope.gain.setValueAtTime(0, time);
    envelope.gain.linearRampToValueAtTime(level, time + attack);
    envelope.gain.setTargetAtTime(level * sustain, time + attack, decay);
    if (release) envelope.gain.setTargetAtTime(0, time + held, release);
    const length = release ? held + FADED * release : attack + FADED * decay;

    const source = startSource(hall, note, layer, time);
    source.connect(envelope).connect(output);
    source.stop(time + length);
  }
}

function startSource(hall: Hall, note: Note, layer: Layer, time: number): AudioScheduledSourceNode {
  const { context, hiss } = hall;
  if (!layer.harmonics) {
    const source = new AudioBufferSourceNode(context, { buffer: hiss, loop: true });
    // No two strokes are the same stretch of hiss.
    source.start(time, Math.random() * hiss.duration);
    return source;
  }
  const { isDrum, hertz = hertzOf(note.pitch) } = INSTRUMENTS[note.instrument];
  const source = new OscillatorNode(context, {
    frequency: hertz * (layer.ratio ?? 1),
    periodicWave: hall.waveOf(layer.harmonics),
  });
  // Working out a pitch for every sample would cost more than all the rest.
  source.detune.automationRate = 'k-rate';
  if (isDrum) {
    // A skin is tightest as it is struck.
    source.detune.setValueAtTime(500, time);
    source.detune.linearRampToValueAtTime(0, time + layer.decay / 2);
  } else if (layer.vibrato && note.length > 2 * VIBRATO.after) {
    const seconds = note.length - VIBRATO.after;
    source.detune.setValueCurveAtTime(waver(layer.vibrato, seconds), time + VIBRATO.after, seconds);
  }
  source.start(time);
  return source;
}

/** A vibrato that swells over its first two waves. */
function waver(cents: number, seconds: number): Float32Array {
  return Float32Array.from(
    { length: Math.ceil(seconds * VIBRATO.hertz * VIBRATO.points) },
    (_, at) => {
      const waves = at / VIBRATO.points;
      return cents * Math.min(1, waves / 2) * Math.sin(2 * Math.PI * waves);
    },
  );
}
