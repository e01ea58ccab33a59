import { signal } from '@preact/signals';
import { Refusal } from '../game/refusal';
import { replayGameFile } from '../replay/formats/read-file';
import { countMoves } from '../replay/formats/schema';
import type { Work } from '../replay/playing';
import type { GameRecord } from '../replay/record';
import { t } from './messages/refusals';

/** Nearly every job ends within this, and is spared a progress bar. */
export const QUICK_MS = 800;
const SLICE_MS = 20;

export interface Progress {
  readonly done: number;
  /** Null where it cannot be known beforehand. */
  readonly total: number | null;
}

export type Doing = 'opening' | 'exporting' | 'playing' | 'searching';

/** How far a job has got, once it is taking its time. */
export const longWork = signal<(Progress & { readonly doing: Doing }) | null>(null);

/** The player gave up waiting. Nothing is wrong with the game. */
export class Cancelled extends Refusal {
  constructor(doing: Doing) {
    super('cancelled', { doing }, () => t.cancelled({ doing }));
  }
}

/** For a job whose cancelling needs no message. */
export function unlessCancelled(error: unknown): void {
  if (!(error instanceof Cancelled)) throw error;
}

let cancellations = 0;

export function cancelWork(): void {
  cancellations++;
  longWork.value = null;
}

let pauseAt = 0;

const isPauseDue = (): boolean => performance.now() >= pauseAt;

/** Awaited between the steps of a long job, it lets the page draw and answer now and then. */
export async function pace(): Promise<void> {
  if (!isPauseDue()) return;
  // Not a timer, which a hidden tab would hold back.
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  await new Promise((resolve) => {
    port1.onmessage = resolve;
  });
  port1.close();
  pauseAt = performance.now() + SLICE_MS;
}

/** Does some work in slices, so that it does not freeze the page. It begins at once. */
export async function inSlices<Result>(
  doing: Doing,
  work: Work<Result>,
  total: () => number | null = () => null,
): Promise<Result> {
  const cancellationsBefore = cancellations;
  const showAt = performance.now() + QUICK_MS;
  try {
    while (cancellations === cancellationsBefore) {
      const step = work.next();
      if (step.done) return step.value;
      if (!isPauseDue()) continue;
      if (performance.now() >= showAt) longWork.value = { doing, done: step.value, total: total() };
      await pace();
    }
    throw new Cancelled(doing);
  } finally {
    if (performance.now() >= showAt) longWork.value = null;
  }
}

/** For work that is over within a second or so at worst, and needs no progress bar. */
export async function paced<Result>(work: Work<Result>): Promise<Result> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    await pace();
  }
}

/** The same, but `done` is called at once if the work never pauses. Returns a way to drop it. */
export function whenDone<Result>(work: Work<Result>, done: (result: Result) => void): () => void {
  let isWanted = true;
  const first = work.next();
  if (first.done) done(first.value);
  else
    void pace()
      .then(() => paced(work))
      .then((result) => isWanted && done(result));
  return () => {
    isWanted = false;
  };
}

export const readInSlices = (data: unknown): Promise<GameRecord> =>
  inSlices('opening', replayGameFile(data), () => countMoves(data));
