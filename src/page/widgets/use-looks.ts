import { useLayoutEffect, useState } from 'preact/hooks';
import type { Mechanic } from '../../game/mechanic';
import { areLoaded, loadLooks } from '../../view/looks';

/** Whether some mechanics can be drawn yet. If not, it fetches their looks and renders again. */
export function useLooks(mechanics: readonly Mechanic[]): boolean {
  const [, setArrivals] = useState(0);
  const ready = areLoaded(mechanics);
  useLayoutEffect(() => {
    if (ready) return;
    // A small picture that stays blank is better than a screen that fails.
    loadLooks(mechanics).then(
      () => setArrivals((count) => count + 1),
      () => {},
    );
  }, [ready, String(mechanics.map(({ name }) => name))]);
  return ready;
}
