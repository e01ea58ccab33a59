import { useLayoutEffect, useState } from 'preact/hooks';

/** `value`, once it has stayed the same for a while; until then, what it last settled on. */
export function useSettled<T>(value: T, ms: number): T {
  const [settled, setSettled] = useState(value);
  useLayoutEffect(() => {
    if (value === settled) return;
    const timer = setTimeout(() => setSettled(value), ms);
    return () => clearTimeout(timer);
  }, [value, settled]);
  return settled;
}
