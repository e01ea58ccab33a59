import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';

let queue: Promise<unknown> = Promise.resolve();

/** True once an element is on the screen and its turn has come. There is one turn to a frame. */
export function useTurn(element: RefObject<Element | null>): boolean {
  const [hasCome, setHasCome] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      queue = queue.then(() => new Promise(requestAnimationFrame)).then(() => setHasCome(true));
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return hasCome;
}
