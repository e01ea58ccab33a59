import { playTrial, type Trial } from '../../bot/balance/trial';
import type { BotName } from '../../bot/bots';
import type { Level } from '../../game/level';

export type Assignment = readonly [bot: BotName, number: number];

/** It takes the place of any that is under way. */
export interface Order {
  readonly id: number;
  readonly level: Level;
  readonly seed: string;
  readonly games: readonly Assignment[];
}

/** Only data can leave a worker, so a refusal is known by its `code`. The `message` is English. */
export interface Failure {
  readonly code?: string;
  readonly message: string;
}

export interface Report {
  readonly id: number;
  readonly trials: readonly (readonly [BotName, Trial])[];
  /** An error's message. It is empty if the worker's code did not load. */
  readonly failure?: Failure;
}

/** It looks for a newer order this often, so it need never be ended, and its code stays compiled. */
const SLICE_MS = 40;

let latest = 0;

async function carryOut({ id, level, seed, games }: Order): Promise<void> {
  const trials: [BotName, Trial][] = [];
  const report = (): void => postMessage({ id, trials: trials.splice(0) } satisfies Report);
  let pauseAt = performance.now() + SLICE_MS;
  for (const [bot, number] of games) {
    const work = playTrial({ level, bot, seed }, number);
    let step = work.next();
    for (; !step.done; step = work.next()) {
      if (performance.now() < pauseAt) continue;
      if (trials.length > 0) report();
      await new Promise((resolve) => setTimeout(resolve));
      if (latest !== id) return;
      pauseAt = performance.now() + SLICE_MS;
    }
    trials.push([bot, step.value]);
  }
  report();
}

addEventListener('message', ({ data: order }: MessageEvent<Order>) => {
  latest = order.id;
  carryOut(order).catch(({ code, message }) =>
    postMessage({ id: order.id, trials: [], failure: { code, message } } satisfies Report),
  );
});
