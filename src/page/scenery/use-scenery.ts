import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { BoardShape } from '../../game/grid';

export interface Scenery {
  readonly stretch: number;
  readonly view: JSX.Element;
  /** What the tray's rim is made of. */
  readonly Rim: ComponentType<{ shape: BoardShape }>;
}

/** Null for the view from the stall, which comes with the page. */
export const scenery = signal<Scenery | null>(null);

/** The stretch that the screen asks for. */
export const wish = signal(0);

/** Dresses the backdrop and the tray as a stretch of the Boardwalk, counted from 0, while the caller is on screen. */
export function useScenery(stretch: number | null): void {
  useLayoutEffect(() => {
    if (!stretch) return;
    wish.value = stretch;
    // Scenery that cannot be fetched is no reason to stop a game.
    import('./scenery')
      .then(({ followWishes }) => followWishes())
      .catch(() => {
        document.documentElement.dataset.scenery ??= 'stall';
      });
    return () => {
      wish.value = 0;
    };
  }, [stretch]);
}
