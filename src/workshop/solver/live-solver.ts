import { computed, effect, signal, untracked } from '@preact/signals';
import { BotGame, observe } from '../../bot/look-ahead';
import type { Solution } from '../../bot/solver/solve';
import type { Level } from '../../game/level';
import { createSetup } from '../../game/setup';
import { keyOfLevel } from '../../storage/progress/level-progress';
import { askBot } from '../../ui/coach/ask-bot';
import { playableOf } from '../draft/check';
import type { DraftHistory } from '../draft/history';

/** As many as Undo is likely to return to. */
const MOST_REMEMBERED = 50;

/** The solver's answer for a puzzle, which follows each change to it. It works off the page's thread. */
export class LiveSolver {
  /** Null while it searches, and whenever there is nothing to solve. */
  readonly solution = signal<Solution | null>(null);
  /** How many positions the search under way has met. */
  readonly positions = signal(0);
  readonly hasFailed = signal(false);
  readonly marksFirstMoves = signal(false);
  private readonly known = new Map<string, Solution>();

  constructor(private readonly history: DraftHistory) {}

  /** Solves after each change, until the returned function is called. */
  follow(): () => void {
    const { preview, checked } = this.history;
    const key = computed(() => {
      const level = preview.value ? null : playableOf(checked.value);
      return level?.puzzle ? keyOfLevel(level) : '';
    });
    return effect(() => {
      const current = key.value;
      return untracked(() => this.solve(current, checked.value.level));
    });
  }

  /** Returns a function that calls the search off. */
  private solve(key: string, level: Level): (() => void) | undefined {
    this.solution.value = this.known.get(key) ?? null;
    this.positions.value = 0;
    this.hasFailed.value = false;
    if (!key || this.solution.value) return;
    const { world } = new BotGame(createSetup({ mode: 'rush', level }));
    return askBot(
      'solve',
      { observation: observe(world) },
      {
        progress: (positions) => {
          this.positions.value = positions;
        },
        done: (solution) => {
          if (this.known.size >= MOST_REMEMBERED) this.known.delete([...this.known.keys()][0]);
          this.known.set(key, solution);
          this.solution.value = solution;
        },
        failed: () => {
          this.hasFailed.value = true;
        },
      },
    );
  }
}
