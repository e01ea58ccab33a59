/** Scrolls a tab's contents, and nothing around them, until an element is in view. */
export function reveal(element: Element | null, where: 'nearest' | 'top' = 'nearest'): void {
  const panel = element?.closest('[role=tabpanel]');
  if (!element || !panel) return;
  const [own, room] = [element, panel].map((each) => each.getBoundingClientRect());
  const isInView = own.top >= room.top && own.bottom <= room.bottom;
  if (where === 'nearest' && isInView) return;
  const margin = where === 'top' ? 0 : Math.max(0, (room.height - own.height) / 2);
  panel.scrollTop += own.top - room.top - margin;
}
