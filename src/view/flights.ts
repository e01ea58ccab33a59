import { easeOut, hump, mix } from './curves';
import { type BoardAnimation, type Flight, progressOf } from './motion/animation';

/** It hops up where it was, and then gathers speed. `hop`, `scale` and the counter's `size` are in cells. */
export function flightAt(
  progress: number,
  size: number,
): { along: number; scale: number; hop: number } {
  const along = progress ** 2.4;
  const scale = mix(0.4 + 0.5 * easeOut(progress * 4), size, along);
  return { along, scale, hop: 0.6 * hump(progress) };
}

/** Collected things on their way to the goal counters. They leave the canvas, so they are page elements. */
export class FlightLayer {
  readonly element = document.createElement('div');
  /** The picture on each counter: where a flight ends, and what it looks like. */
  readonly targets = new Map<string, HTMLCanvasElement | HTMLImageElement>();
  private readonly flying = new Map<
    Flight,
    { element: HTMLElement; dx: number; dy: number; size: number }
  >();

  constructor(private readonly cols: number) {
    this.element.className = 'flights';
    this.element.setAttribute('aria-hidden', 'true');
  }

  update(animation: BoardAnimation): void {
    for (const [flight, { element }] of this.flying) {
      if (progressOf(flight, animation.time) !== null && animation.flights.includes(flight))
        continue;
      element.remove();
      this.flying.delete(flight);
    }
    for (const flight of animation.flights) {
      const progress = progressOf(flight, animation.time);
      if (progress === null) continue;
      if (!this.flying.has(flight)) this.launch(flight);
      const path = this.flying.get(flight);
      if (!path) continue;
      const { along, scale, hop } = flightAt(progress, path.size);
      const lift = `${-100 * hop}%`;
      path.element.style.transform = `translate(${path.dx * along}px, calc(${path.dy * along}px + ${lift})) scale(${scale})`;
    }
  }

  private launch(flight: Flight): void {
    const target = this.targets.get(flight.goal);
    const [board, goal] = [this.element.getBoundingClientRect(), target?.getBoundingClientRect()];
    if (!target || !goal?.width) return;
    const element = target.cloneNode() as typeof target;
    // The clone of a canvas is blank.
    if (element instanceof HTMLCanvasElement) element.getContext('2d')?.drawImage(target, 0, 0);
    element.className = '';
    const cell = board.width / this.cols;
    element.style.left = `${flight.x * cell}px`;
    element.style.top = `${flight.y * cell}px`;
    this.element.append(element);
    this.flying.set(flight, {
      element,
      dx: goal.left + goal.width / 2 - board.left - (flight.x + 0.5) * cell,
      dy: goal.top + goal.height / 2 - board.top - (flight.y + 0.5) * cell,
      size: goal.width / cell,
    });
  }
}
