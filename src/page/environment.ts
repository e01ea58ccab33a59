import { computed, effect, signal } from '@preact/signals';
import { configureSound, rehearseSounds } from '../audio/sounds';
import { settings } from '../storage/settings';
import { soundsOfLooks } from '../view/looks';
import { openContext } from '../view/stage/context';
import { Stage } from '../view/stage/stage';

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

export function setUpEnvironment(): void {
  const context = openContext();
  stage = context && new Stage(context, () => stageRenewals.value++);

  // The first click is mostly on the title, where the wait for the sound hardware goes unnoticed.
  addEventListener('click', () => rehearseSounds(soundsOfLooks()), { once: true });

  const motionQuery = matchMedia('(prefers-reduced-motion: reduce)');
  const followMotion = (): void => {
    systemReducesMotion.value = motionQuery.matches;
  };
  motionQuery.addEventListener('change', followMotion);
  followMotion();

  effect(() => {
    const { volume, vibration, quality } = settings.value;
    configureSound(volume, vibration);
    stage?.setQuality(quality);
    document.documentElement.dataset.motion = reducedMotion.value ? 'reduced' : 'full';
  });
}
