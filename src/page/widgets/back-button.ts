/** The part of the Navigation API that is used here. Older browsers have none. */
interface Navigation extends EventTarget {
  readonly currentEntry: { readonly index: number };
}

interface NavigateEvent extends Event {
  readonly navigationType: string;
  readonly destination: { readonly index: number };
}

/**
 * Offers the browser's Back to `take`, which returns true to keep the player where they are.
 * No entry is added to the history. A browser allows this once for each tap or key, so no one is trapped.
 */
export function catchBack(take: () => boolean): () => void {
  const { navigation } = window as unknown as { navigation?: Navigation };
  if (!navigation) return () => {};
  const listen = (event: Event): void => {
    const { navigationType, destination } = event as NavigateEvent;
    const isBack =
      navigationType === 'traverse' && destination.index === navigation.currentEntry.index - 1;
    if (isBack && event.cancelable && take()) event.preventDefault();
  };
  navigation.addEventListener('navigate', listen);
  return () => navigation.removeEventListener('navigate', listen);
}
