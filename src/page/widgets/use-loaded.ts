import { useLayoutEffect, useState } from 'preact/hooks';

/** A module that is fetched as soon as it may be needed; null until it has come. */
export function useLoaded<T>(load: () => Promise<T>, isWanted: boolean): T | null {
  const [loaded, setLoaded] = useState<T | null>(null);
  useLayoutEffect(() => {
    if (isWanted && !loaded) void load().then(setLoaded);
  }, [isWanted]);
  return loaded;
}
