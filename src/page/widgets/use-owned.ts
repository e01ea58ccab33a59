import { useLayoutEffect, useMemo } from 'preact/hooks';

/** An object that lives as long as a component does, or until `inputs` change. */
export function useOwned<T extends { dispose(): void }>(create: () => T, inputs: unknown[]): T {
  const owned = useMemo(create, inputs);
  useLayoutEffect(() => () => owned.dispose(), [owned]);
  return owned;
}
