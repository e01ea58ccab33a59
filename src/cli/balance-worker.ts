import { parentPort, workerData } from 'node:worker_threads';
import { playTrial, type Series } from '../bot/balance/trial';
import { toTheEnd } from '../replay/playing';

export interface Batch extends Series {
  readonly games: number;
  /** The number of the next game, shared by all workers. */
  readonly next: Int32Array;
}

const { games, next, ...series }: Batch = workerData;

for (let number = Atomics.add(next, 0, 1); number <= games; number = Atomics.add(next, 0, 1)) {
  // The moves would be most of the memory, and nothing here shows them.
  parentPort?.postMessage({ ...toTheEnd(playTrial(series, number)), moves: [] });
}
