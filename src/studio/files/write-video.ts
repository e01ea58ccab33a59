import {
  AudioBufferSource,
  type AudioCodec,
  BufferTarget,
  CanvasSource,
  canEncodeAudio,
  canEncodeVideo,
  Mp4OutputFormat,
  Output,
  Quality,
  type VideoCodec,
  WebMOutputFormat,
} from 'mediabunny';
import { sizeOf } from '../formats';
import type { Reel } from './reel';
import { SOUND_FORMAT } from './soundtrack';

export interface Encoding {
  readonly container: 'mp4' | 'webm';
  readonly video: VideoCodec;
  /** Null if the browser can encode no sound. */
  readonly audio: AudioCodec | null;
}

/** Those that play in the most places come first. */
const ENCODINGS: readonly Encoding[] = [
  { container: 'mp4', video: 'avc', audio: 'aac' },
  { container: 'webm', video: 'vp9', audio: 'opus' },
  { container: 'webm', video: 'vp8', audio: 'opus' },
  { container: 'mp4', video: 'avc', audio: 'opus' },
  { container: 'mp4', video: 'avc', audio: null },
];

const pictureQuality = (): Quality => new Quality({ bitrate: 4_000_000 });
const soundQuality = (): Quality => new Quality({ bitrate: 128_000 });

/** The best that this browser can encode, or null. */
export async function findEncoding(): Promise<Encoding | null> {
  const picture = { ...sizeOf('video', 'upright'), quality: pictureQuality() };
  const sound = { ...SOUND_FORMAT, quality: soundQuality() };
  for (const encoding of ENCODINGS) {
    const { video, audio } = encoding;
    if (audio && !(await canEncodeAudio(audio, sound))) continue;
    if (await canEncodeVideo(video, picture)) return encoding;
  }
  return null;
}

/** Each frame is encoded before the next is drawn, so only the file itself grows. */
export async function writeVideo(
  reel: Reel,
  { container, video, audio }: Encoding,
  makeSound: () => Promise<AudioBuffer>,
): Promise<Blob> {
  const format =
    container === 'mp4' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const picture = new CanvasSource(reel.pen.canvas, { codec: video, quality: pictureQuality() });
  const sound = audio && new AudioBufferSource({ codec: audio, quality: soundQuality() });
  output.addVideoTrack(picture, { frameRate: reel.rate });
  if (sound) output.addAudioTrack(sound);
  try {
    await output.start();
    await sound?.add(await makeSound());
    sound?.close();
    for (let frame = 0; frame < reel.frames; frame++) {
      await reel.draw(frame);
      await picture.add(frame / reel.rate, 1 / reel.rate);
      reel.report(frame + 1);
    }
    await output.finalize();
  } catch (error) {
    await output.cancel().catch(() => {});
    throw error;
  }
  return new Blob([output.target.buffer ?? ''], { type: format.mimeType });
}
