import { computed, effect, signal } from '@preact/signals';
import { configureSound, wakeSound } from '../audio/sounds';
import { settings } from '../storage/settings';
import { soundsOfLooks } from '../view/looks';
import { type Context, retryContext, tryContext } from '../view/stage/context';
import { Stage } from '../view/stage/stage';
import { followCues } from './use-music';

// What every screen shares: the one stage, and the settings put into effect.

/** Null where there is no WebGL. */
export let stage: Stage | null = null;

/** Counts the times that the stage has had to start afresh, so that pictures from it are taken again. */
export const stageRenewals = signal(0);

const systemReducesMotion = signal(false);

export const reducedMotion = computed(() => {
  const { motion } = settings.value;
  return motion === 'system' ? systemReducesMotion.value : motion === 'reduced';
});

export async function setUpEnvironment(): Promise<void> {
  const makeStage = (context: Context): Stage => new Stage(context, () => stageRenewals.value++);
  const first = tryContext(makeStage);
  stage = first === 'lost' ? await retryContext(makeStage) : first;

  const output = signal<AudioContext | undefined>();
  const wake = (): void => {
    output.value = wakeSound(soundsOfLooks);
  };
  // Browsers differ in which of these may start sound, and a swipe ends in no click.
  // A volume that is turned up from 0 by a key has only changed after that key went down.
  for (const gesture of ['pointerup', 'touchend', 'click', 'keydown', 'change']) {
    addEventListener(gesture, wake, true);
  }
  followCues(output);

  const motionQuery = matchMedia('(prefers-reduced-motion: reduce)');
  const followMotion = (): void => {
    systemReducesMotion.value = motionQuery.matches;
  };
  motionQuery.addEventListener('change', followMotion);
  followMotion();

  effect(() => {
    const { volume, musicVolume, vibration, quality } = settings.value;
    configureSound(volume, vibration, musicVolume > 0);
    stage?.setQuality(quality);
    document.documentElement.dataset.motion = reducedMotion.value ? 'reduced' : 'full';
  });
}
