import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Cue } from '../audio/music/cue';

export type { Cue };

/** What the screen on show asks for. */
export const currentCue = signal<Cue | null>(null);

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
