import { Hall } from '../../audio/music/hall';
import { pieceFor } from '../../audio/music/pieces';
import { scoreOf } from '../../audio/music/score';
import { Track } from '../../audio/music/track';
import { REPEAT_MS, soundOf, tuneOf } from '../../audio/sounds';
import { synthesise } from '../../audio/synth';
import { themeOf } from '../../ui/play/cue';
import type { Cue } from '../../view/motion/animation';
import type { Footage } from '../footage';
import { clipTimeOf, type Plan } from '../plan';

export const SOUND_FORMAT = { numberOfChannels: 2, sampleRate: 48_000 };

/** The music fades out over the last so many seconds. */
const FADE = 0.7;

/** The sounds of a clip, at its own times. The faster it goes, the more of those that would rattle are left out. */
export function cuesOf(footage: Footage, plan: Plan): Cue[] {
  const cues = plan.shots.flatMap((shot) =>
    footage
      .animationOf(shot.move)
      .cues.map((cue) => ({ ...cue, time: clipTimeOf(plan, shot, cue.time) })),
  );
  if (plan.resultAt !== null) {
    const sound = footage.ending?.status === 'lost' ? 'lose' : 'win';
    cues.push({ time: plan.resultAt, sound, pitch: 0 });
  }
  const lastPlayed = new Map<string, number>();
  return cues
    .sort((a, b) => a.time - b.time)
    .filter(({ time, sound }) => {
      const { name } = soundOf(sound);
      if (time - (lastPlayed.get(name) ?? -Infinity) < (plan.speed * REPEAT_MS) / 1000)
        return false;
      lastPlayed.set(name, time);
      return true;
    });
}

function addMusic(context: OfflineAudioContext, footage: Footage, seconds: number): void {
  const hall = new Hall(context);
  hall.setVolume(1);
  const track = new Track(hall, scoreOf(pieceFor(themeOf(footage.record.setup))), 0.05);
  track.fade(1, 0.05);
  hall.input.gain.setTargetAtTime(0, seconds - FADE, FADE / 4);
  // Notes that wait their turn slow the rendering, so they are given a few at a time where that is possible.
  const canPause = typeof context.suspend === 'function';
  track.playUntil(canPause ? 2 : seconds);
  for (let time = 1; canPause && time < seconds - 1; time++) {
    void context.suspend(time).then(() => {
      track.playUntil(time + 2);
      return context.resume();
    });
  }
}

/** Renders a clip's sound off the clock, at full volume. */
export async function renderSoundtrack(
  footage: Footage,
  plan: Plan,
  hasMusic: boolean,
): Promise<AudioBuffer> {
  const length = Math.ceil(plan.seconds * SOUND_FORMAT.sampleRate);
  const context = new OfflineAudioContext({ ...SOUND_FORMAT, length });
  const compressor = new DynamicsCompressorNode(context);
  compressor.connect(context.destination);
  const takes = new Map<string, AudioBuffer>();
  for (const { sound, pitch, time } of cuesOf(footage, plan)) {
    const { name, tones } = tuneOf(sound, pitch);
    const buffer = takes.get(name) ?? (await synthesise(tones()));
    takes.set(name, buffer);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(compressor);
    source.start(time);
  }
  if (hasMusic) addMusic(context, footage, plan.seconds);
  return context.startRendering();
}
