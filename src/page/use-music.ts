import { effect, type ReadonlySignal, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Cue } from '../audio/music/cue';
import { settings } from '../storage/settings';

export type { Cue };

/** What the screen on show asks for. */
const currentCue = signal<Cue | null>(null);

const isHushed = signal(false);

/** Silences the music for as long as the component is on show, since it has a sound of its own. */
export function useHush(): void {
  useEffect(() => {
    isHushed.value = true;
    return () => {
      isHushed.value = false;
    };
  }, []);
}

/** Asks for music for as long as the component is on show. The same cue on the next screen plays on. */
export function useMusic(cue: Cue | null): void {
  useEffect(() => {
    if (!cue) return;
    currentCue.value = cue;
    return () => {
      // The next screen may have asked already.
      if (currentCue.peek() === cue) currentCue.value = null;
    };
  }, [cue?.mood, cue?.stretch, cue?.isTense]);
}

/** Plays what the screens ask for, and fetches the music when it can first be heard. `output` comes with a gesture. */
export function followCues(output: ReadonlySignal<AudioContext | undefined>): void {
  let fetched: Promise<typeof import('../audio/music/player')> | null = null;
  effect(() => {
    const context = output.value;
    const { musicVolume } = settings.value;
    const cue = musicVolume > 0 && !isHushed.value ? currentCue.value : null;
    if (!context) return;
    if (cue) fetched ??= import('../audio/music/player');
    fetched?.then(
      (player) => player.playMusic(context, cue, musicVolume),
      // A game without its music is still a game, and the next cue tries again.
      () => {
        fetched = null;
      },
    );
  });
}
