import { signal } from '@preact/signals';
import { LiveBalance } from './balance/live-balance';
import { DraftHistory, type Revision } from './draft/history';
import { Painting } from './paint/painting';
import { LiveSolver } from './solver/live-solver';

/** In a puzzle, "Balance" is the solver's. */
export const TABS = ['Paint', 'Rules', 'Balance', 'Text'] as const;

/** A level being edited, with all that is in hand for it. */
export class Bench {
  readonly history;
  readonly painting;
  readonly balance;
  readonly solver;
  readonly tab = signal<(typeof TABS)[number]>('Paint');

  constructor(id: string, first: Revision) {
    this.history = new DraftHistory(id, first);
    this.painting = new Painting(this.history);
    this.balance = new LiveBalance(this.history);
    this.solver = new LiveSolver(this.history);
  }
}

let last: Bench | null = null;

/** The last one is kept, so that after a test or a replay all is as it was left, Undo included. */
export function benchFor(id: string, first: () => Revision): Bench {
  if (last?.history.id !== id) last = new Bench(id, first());
  return last;
}
