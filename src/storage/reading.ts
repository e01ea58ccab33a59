import { signal } from '@preact/signals';
import { Refusal } from '../game/refusal';
import { replayGameFile } from '../replay/formats/read-file';
import { countMoves } from '../replay/formats/schema';
import type { GameRecord } from '../replay/record';

/** Nearly every game opens within this, and is spared a progress bar. */
const FIRST_SLICE_MS = 800;
const SLICE_MS = 40;

/** How many moves of a long game have been replayed; null while none is being opened. */
export const longReading = signal<{ readonly done: number; readonly total: number } | null>(null);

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

/** Lets the page draw and answer. Not a timer, which a hidden tab would hold back. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

/** As `readGameFile`, but in slices, so that a long game does not freeze the page. */
export async function readInSlices(data: unknown): Promise<GameRecord> {
  const replaying = replayGameFile(data);
  const cancellationsBefore = cancellations;
  let pauseAt = performance.now() + FIRST_SLICE_MS;
  try {
    for (let done = 1; cancellations === cancellationsBefore; done++) {
      const step = replaying.next();
      if (step.done) return step.value;
      if (performance.now() < pauseAt) continue;
      longReading.value = { done, total: countMoves(data) };
      await breathe();
      pauseAt = performance.now() + SLICE_MS;
    }
    throw new Cancelled();
  } finally {
    longReading.value = null;
  }
}
