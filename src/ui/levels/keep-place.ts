/** The map grows with the window, so turning a phone would otherwise jump to other levels. */
export function keepPlace(sea: HTMLElement): () => void {
  let seen = { middle: 0, height: 0 };
  const note = (): void => {
    seen = { middle: sea.scrollTop + sea.clientHeight / 2, height: sea.scrollHeight };
  };
  const resizes = new ResizeObserver(() => {
    sea.scrollTop = (seen.middle / seen.height) * sea.scrollHeight - sea.clientHeight / 2;
    note();
  });
  // A map that has just shrunk scrolls by itself, before the observer hears of it.
  sea.addEventListener('scroll', () => sea.scrollHeight === seen.height && note());
  note();
  resizes.observe(sea);
  return () => resizes.disconnect();
}
