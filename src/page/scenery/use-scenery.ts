import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { BoardShape } from '../../game/grid';

export interface Scenery {
  readonly stretch: number;
  /** Stylesheets find it on the page's root, as `data-scenery`. */
  readonly name: string;
  readonly view: JSX.Element;
  /** What the tray's rim is made of. */
  readonly Rim: ComponentType<{ shape: BoardShape }>;
}

/** Null for the view from the stall, which comes with the page. */
export const scenery = signal<Scenery | null>(null);

/** The screen's wish. Null while it has none. */
let wish: { readonly stretch: number } | null = null;

async function follow(): Promise<void> {
  const followed = wish;
  if (followed && followed.stretch === scenery.peek()?.stretch) return;
  const screen = document.querySelector('.screen:empty');
  // The next screen is still loading, and may well want the same.
  if (!followed && screen) {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      follow();
    }).observe(screen, { childList: true });
    return;
  }
  // Scenery that cannot be fetched is no reason to stop a game.
  const loaded = followed?.stretch
    ? await import('./scenery')
        .then(({ loadScenery }) => loadScenery(followed.stretch))
        .catch(() => null)
    : null;
  if (wish !== followed) return;
  scenery.value = loaded;
  document.documentElement.dataset.scenery = loaded?.name ?? 'stall';
}

/** Dresses the backdrop and the tray as a stretch of the Boardwalk, counted from 0, while the caller is on screen. */
export function useScenery(stretch: number | null): void {
  useLayoutEffect(() => {
    if (stretch === null) return;
    const own = { stretch };
    wish = own;
    follow();
    return () => {
      if (wish === own) wish = null;
      queueMicrotask(follow);
    };
  }, [stretch]);
}
