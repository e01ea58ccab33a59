import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Rows kept ready beyond each edge. */
const SPARE = 4;

interface RowsInView {
  /** For an empty `.rows-anchor` that stands where the rows begin. Its width is a row's height. */
  readonly anchor: { current: HTMLDivElement | null };
  readonly first: number;
  readonly end: number;
  /** In pixels. */
  readonly height: number;
  /** Brings a row into view, if it is not. */
  scrollTo(row: number | null): void;
}

/** Which of a tab's rows can be seen, so that only those are made. Each is as high as a finger's target. */
export function useRowsInView(count: number): RowsInView {
  const anchor = useRef<HTMLDivElement>(null);
  const [view, setView] = useState({ first: 0, shown: 16, height: 44 });
  useLayoutEffect(() => {
    const panel = anchor.current?.closest('[role=tabpanel]');
    if (!panel) return;
    function measure(): void {
      if (!anchor.current || !panel) return;
      const { top, width: height } = anchor.current.getBoundingClientRect();
      const first = Math.max(
        0,
        Math.floor((panel.getBoundingClientRect().top - top) / height) - SPARE,
      );
      const next = { first, shown: Math.ceil(panel.clientHeight / height) + 3 * SPARE, height };
      setView((old) => (JSON.stringify(old) === JSON.stringify(next) ? old : next));
    }
    const resizes = new ResizeObserver(measure);
    resizes.observe(panel);
    panel.addEventListener('scroll', measure);
    return () => {
      resizes.disconnect();
      panel.removeEventListener('scroll', measure);
    };
  }, []);
  const first = Math.min(view.first, Math.max(0, count - view.shown));
  function scrollTo(row: number | null): void {
    const panel = anchor.current?.closest('[role=tabpanel]');
    if (!anchor.current || !panel || row === null) return;
    const { top, width: height } = anchor.current.getBoundingClientRect();
    const at = top + row * height - panel.getBoundingClientRect().top;
    if (at < height || at + height > panel.clientHeight)
      panel.scrollTop += at - (panel.clientHeight - height) / 2;
  }
  return { anchor, scrollTo, first, end: Math.min(count, first + view.shown), height: view.height };
}
