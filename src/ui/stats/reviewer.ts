import { computed, signal } from '@preact/signals';
import { Refusal } from '../../game/refusal';
import { describeError } from '../../game/refusal-words';
import { showFailure } from '../../page/widgets/toasts';
import { endingAt } from '../../replay/record';
import { pathTo } from '../../replay/tree';
import { loadGame } from '../../storage/games/library';
import { Coach } from '../coach/coach';
import type { Counted } from './survey';

/** A longer game would keep the player waiting, and can be reviewed in the viewer. */
const MOST_MOVES = 150;
const GAMES_AT_ONCE = 5;

/** The latest finished games without help that have no review. */
export const unreviewedIn = (games: readonly Counted[]): Counted[] =>
  games
    .filter(
      ({ review, card }) =>
        !review && !card.assisted && card.status !== 'playing' && card.moves <= MOST_MOVES,
    )
    .slice(-GAMES_AT_ONCE)
    .reverse();

interface Job {
  readonly games: readonly Counted[];
  readonly index: number;
  readonly coach?: Coach;
}

const movesIn = (games: readonly Counted[]): number =>
  games.reduce((sum, { card }) => sum + card.moves, 0);

/** Has the coach review some games, one after another. */
export class Reviewer {
  private readonly job = signal<Job | null>(null);
  /** Which game it is at, and how many moves have been judged in all. */
  readonly progress = computed(() => {
    if (!this.job.value) return null;
    const { games, index, coach } = this.job.value;
    const done = movesIn(games.slice(0, index)) + (coach?.findings.value.size ?? 0);
    return { game: index + 1, games: games.length, done, total: movesIn(games) };
  });

  dispose(): void {
    this.cancel();
  }

  /** What has been judged so far stays. */
  cancel(): void {
    const coach = this.job.peek()?.coach;
    this.job.value = null;
    coach?.cancel();
  }

  async review(games: readonly Counted[]): Promise<void> {
    if (this.job.peek()) return;
    const isWanted = (): boolean => this.job.peek()?.games === games;
    try {
      for (const [index, { card }] of games.entries()) {
        this.job.value = { games, index };
        const record = (await loadGame(card.id))?.record;
        if (!isWanted()) return;
        // Another tab may have deleted or reopened it.
        if (!record || !endingAt(record, record.position)) continue;
        const coach = new Coach(record);
        this.job.value = { games, index, coach };
        coach.review(pathTo(record.position));
        await new Promise<void>((resolve) =>
          coach.running.subscribe((running) => running || resolve()),
        );
        // A coach that has failed has said so.
        if (!isWanted() || coach.findings.peek().size < record.position.ply) return;
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      showFailure(describeError(error));
    } finally {
      if (isWanted()) this.cancel();
    }
  }
}
