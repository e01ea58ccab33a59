import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { type Balance, balanceOf } from '../../bot/balance/tally';
import type { Trial } from '../../bot/balance/trial';
import { DIFFICULTIES, type Difficulty, tune } from '../../bot/balance/tune';
import type { BotName } from '../../bot/bots';
import { type Level, MOST_MOVES } from '../../game/level';
import { causeOf } from '../../game/refusal-words';
import { REFUSE_SETUP } from '../../game/setup';
import type { Words } from '../../language/language';
import { keyOfLevel } from '../../storage/progress/level-progress';
import { playableOf } from '../draft/check';
import type { DraftHistory } from '../draft/history';
import { t } from '../messages/balance';
import { Crew } from './crew';
import { describeShare } from './shares';
import type { Assignment, Failure } from './worker';

export const SHOWN_BOTS = ['novice', 'greedy', 'search'] as const satisfies BotName[];
export type ShownBot = (typeof SHOWN_BOTS)[number];

/** As on the command line, so that `balance` gives the same figures. */
export const SEED = '0';

/** Each bot plays until it has so many games, in this order. A figure is shown from its first stage on. */
const STAGES: readonly (readonly [ShownBot, number])[] = [
  ['greedy', 100],
  ['novice', 100],
  ['search', 4],
  ['greedy', 500],
  ['novice', 500],
  ['search', 20],
];
const TUNING_GAMES = 500;
/** So far above its aim, a win rate is nearer to the next difficulty. */
const FAR_ABOVE = 0.15;

const upTo = (bot: BotName, games: number): Assignment[] =>
  Array.from({ length: games }, (_, index) => [bot, index + 1]);

export interface BotResult extends Balance {
  readonly trials: readonly Trial[];
}

export interface Results {
  readonly level: Level;
  readonly bots: Partial<Record<ShownBot, BotResult>>;
}

/** The bots' results for a draft, which follow each change to it. */
export class LiveBalance {
  /** Until new ones come in, they are of an earlier draft. */
  readonly results = signal<Results | null>(null);
  readonly isFresh = signal(false);
  readonly isPlaying = signal(false);
  readonly shownBot = signal<ShownBot>('greedy');
  readonly tuning = signal<Difficulty | null>(null);
  /** What came of the last tuning, or why the bots stopped. */
  readonly news = signal<Words | null>(null);
  private readonly crew = new Crew();
  /** By bot, and by the game's number less one. They outlast a visit to another screen. */
  private played = { key: '', trials: new Map<BotName, Trial[]>() };

  constructor(private readonly history: DraftHistory) {}

  /** Plays after each change, until the returned function is called. */
  follow(): () => void {
    const { preview, checked } = this.history;
    // Neither the name nor the stars make a difference to a bot.
    const key = computed(() => {
      const level = !preview.value && playableOf(checked.value);
      return level && !level.puzzle ? keyOfLevel({ ...level, stars: [] }) : '';
    });
    const stop = effect(() => {
      const current = key.value;
      untracked(() => this.restart(current));
    });
    return () => {
      stop();
      this.crew.dispose();
    };
  }

  /** Sets the move limit and the stars. Any change meanwhile calls it off. */
  async makeIt(difficulty: Difficulty): Promise<void> {
    const level = playableOf(this.history.checked.value);
    if (!level || this.tuning.value === difficulty) return;
    this.tuning.value = difficulty;
    this.news.value = null;
    const tuning = await tune(level, DIFFICULTIES[difficulty], (each) => this.playForTuning(each));
    this.restart(this.played.key);
    if (!tuning) {
      this.news.value = () => t.tooHard({ moves: MOST_MOVES, difficulty });
      return;
    }
    const { moveLimit, stars, winRate } = tuning;
    this.history.change({ ...this.history.revision.draft, moveLimit, stars });
    this.news.value =
      winRate > DIFFICULTIES[difficulty] + FAR_ABOVE
        ? () => t.tooEasy({ moves: moveLimit, share: describeShare(winRate), difficulty })
        : () => t.tuned({ moves: moveLimit });
  }

  cancelTuning(): void {
    this.restart(this.played.key);
  }

  private playForTuning(level: Level): Promise<Trial[]> {
    const all: Trial[] = [];
    return new Promise((resolve) =>
      this.crew.start(
        { level, seed: SEED, games: upTo('greedy', TUNING_GAMES) },
        ({ trials, failure }) => {
          if (failure) this.fail(failure);
          else if (
            all.push(...trials.map(([, trial]) => trial)) === TUNING_GAMES &&
            trials.length > 0
          )
            resolve(all);
        },
      ),
    );
  }

  /** An empty `key` is a puzzle, or a draft that is at fault or in mid-stroke. */
  private restart(key: string): void {
    if (key && key !== this.played.key) this.played = { key, trials: new Map() };
    const { level } = this.history.checked.value;
    const missing = STAGES.flatMap(([bot, games], stage) => {
      const [, earlier = 0] = STAGES.slice(0, stage).findLast(([other]) => other === bot) ?? [];
      return upTo(bot, games)
        .slice(earlier)
        .filter(([, number]) => !this.played.trials.get(bot)?.[number - 1]);
    });
    batch(() => {
      this.tuning.value = null;
      this.news.value = null;
      this.isFresh.value = false;
      this.isPlaying.value = Boolean(key) && missing.length > 0;
      if (key) this.publish(level);
    });
    if (!this.isPlaying.value) {
      this.crew.stop();
      return;
    }

    let left = missing.length;
    this.crew.start({ level, seed: SEED, games: missing }, ({ trials, failure }) => {
      if (failure) return this.fail(failure);
      for (const [bot, trial] of trials) {
        const list = this.played.trials.get(bot) ?? [];
        list[trial.number - 1] = trial;
        this.played.trials.set(bot, list);
      }
      left -= trials.length;
      batch(() => {
        this.isPlaying.value = left > 0;
        this.publish(level);
      });
    });
  }

  /** Only whole stages count, since short games come in first, and a figure that never rests is hard to read. */
  private publish(level: Level): void {
    const before = this.isFresh.value ? this.results.value?.bots : undefined;
    const bots = { ...before };
    for (const [bot, games] of STAGES) {
      const trials = (this.played.trials.get(bot) ?? []).slice(0, games).filter(Boolean);
      if (trials.length === games && games > (bots[bot]?.games ?? 0))
        bots[bot] = { ...balanceOf(level, trials), trials };
    }
    if (!bots.greedy || SHOWN_BOTS.every((bot) => bots[bot] === before?.[bot])) return;
    this.results.value = { level, bots };
    this.isFresh.value = true;
  }

  private fail({ code, message }: Failure): void {
    // The level has been checked, so only a deal with another seed can still be refused.
    const cause = code === 'cannotDeal' ? REFUSE_SETUP.cannotDeal() : message;
    this.crew.stop();
    batch(() => {
      this.tuning.value = null;
      this.isPlaying.value = false;
      this.news.value = cause ? () => t.failed({ cause: causeOf(cause) }) : t.notLoaded;
    });
  }
}
