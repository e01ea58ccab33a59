import type { Order, Report } from './worker';

const MOST_WORKERS = 4;

/** Workers that play a level's games. They do one order at a time, and drop it for the next. */
export class Crew {
  private workers: Worker[] = [];
  private latest: Order | null = null;

  start(order: Omit<Order, 'id'>, hear: (report: Omit<Report, 'id'>) => void): void {
    const id = (this.latest?.id ?? 0) + 1;
    this.latest = { ...order, id };
    while (this.workers.length < Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 1))
      this.workers.push(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));

    for (const [share, worker] of this.workers.entries()) {
      worker.onmessage = ({ data }: MessageEvent<Report>) => data.id === id && hear(data);
      worker.onerror = (event) => {
        event.preventDefault();
        this.dispose();
        hear({ trials: [], failure: { message: event.message ?? '' } });
      };
      const games = order.games.filter((_, index) => index % this.workers.length === share);
      worker.postMessage({ ...order, id, games } satisfies Order);
    }
  }

  stop(): void {
    if (this.latest?.games.length && this.workers.length > 0)
      this.start({ ...this.latest, games: [] }, () => {});
  }

  dispose(): void {
    for (const worker of this.workers.splice(0)) worker.terminate();
  }
}
