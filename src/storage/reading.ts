import { signal } from '@preact/signals';
import { Refusal } from '../game/refusal';
import { replayGameFile } from '../replay/formats/read-file';
import { countMoves } from '../replay/formats/schema';
import type { GameRecord } from '../replay/record';

/** Nearly every job ends within this, and is spared a progress bar. */
export const QUICK_MS = 800;
const SLICE_MS = 20;

export interface Progress {
  readonly done: number;
  readonly total: number;
}

/** How many moves of a long game have been replayed; null while none is being opened. */
export const longReading = signal<Progress | null>(null);

/** The player gave up waiting. Nothing is wrong with the game. */
export class Cancelled extends Refusal {
  constructor() {
    super('cancelled', {}, 'you cancelled opening it');
  }
}

let cancellations = 0;

export function cancelReading(): void {
  cancellations++;
  longReading.value = null;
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

/** As `readGameFile`, but in slices, so that a long game does not freeze the page. */
export async function readInSlices(data: unknown): Promise<GameRecord> {
  const replaying = replayGameFile(data);
  const cancellationsBefore = cancellations;
  const showAt = performance.now() + QUICK_MS;
  try {
    for (let done = 1; cancellations === cancellationsBefore; done++) {
      const step = replaying.next();
      if (step.done) return step.value;
      if (!isPauseDue()) continue;
      if (performance.now() >= showAt) longReading.value = { done, total: countMoves(data) };
      await pace();
    }
    throw new Cancelled();
  } finally {
    longReading.value = null;
  }
}
