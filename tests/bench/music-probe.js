// Runs in the browser: renders music and sounds offline, with the game's own code.
import { Hall } from '../../src/audio/music/hall';
import { PIECES } from '../../src/audio/music/pieces';
import { TENSE_LEVEL } from '../../src/audio/music/player';
import { scoreOf, tensionOf } from '../../src/audio/music/score';
import { Track } from '../../src/audio/music/track';
import { TONES } from '../../src/audio/sounds';
import { synthesise } from '../../src/audio/synth';

/** What was rendered last. */
let buffer;

/** Gives it as 16-bit samples in base 64, with the peak before any clipping. */
export async function collect() {
  const samples = new Int16Array(2 * buffer.length);
  let peak = 0;
  for (const channel of [0, 1]) {
    const data = buffer.getChannelData(channel);
    for (let index = 0; index < data.length; index++) {
      peak = Math.max(peak, Math.abs(data[index]));
      samples[2 * index + channel] = Math.round(data[index] * 32_767);
    }
  }
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([samples]));
  await new Promise((resolve) => reader.addEventListener('load', resolve));
  return { peak, samples: reader.result.slice(reader.result.indexOf(',') + 1) };
}

/** One round of a piece at full volume, or its first `limit` seconds. Gives its length. */
export async function renderPiece({ name, isTense, rate, limit }) {
  const piece = PIECES.find((each) => each.name === name);
  const score = scoreOf(piece);
  const seconds = Math.min(score.seconds, limit);
  const context = new OfflineAudioContext(2, Math.ceil(seconds * rate), rate);
  const hall = new Hall(context);
  hall.setVolume(1);
  const scores = isTense ? [score, tensionOf(piece)] : [score];
  const tracks = scores.map((each) => new Track(hall, each, 0.15));
  tracks[0].fade(isTense ? TENSE_LEVEL : 1, 0.05);
  tracks[1]?.fade(1, 0.05);

  function schedule() {
    for (const track of tracks) track.playUntil(context.currentTime + 2);
  }
  // A second at a time, as in the game. Thousands of notes that wait would slow the rendering.
  for (let time = 1; time < seconds - 1; time++) {
    context.suspend(time).then(() => {
      schedule();
      context.resume();
    });
  }
  schedule();
  buffer = await context.startRendering();
  return seconds;
}

/** A sound effect at full volume, through the compressor that the game gives it. */
export async function renderSound({ name, rate }) {
  const context = new OfflineAudioContext(2, 3 * rate, rate);
  const source = new AudioBufferSourceNode(context, { buffer: await synthesise(TONES[name](0)) });
  source.connect(new DynamicsCompressorNode(context)).connect(context.destination);
  // A new compressor takes a moment to open.
  source.start(1);
  buffer = await context.startRendering();
}
