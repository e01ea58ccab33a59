import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** A card takes the focus as it appears, for itself or a control in it, and hands it to the screen as it goes. */
export function useCardFocus(control?: string): RefObject<HTMLElement | null> {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const target = control ? card.current?.querySelector<HTMLElement>(control) : card.current;
    target?.focus({ focusVisible: false });
    return () => {
      if (card.current?.contains(document.activeElement)) card.current.closest('main')?.focus();
    };
  }, []);
  return card;
}
