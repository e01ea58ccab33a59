import { computed } from '@preact/signals';
import * as v from 'valibot';
import type { LocalValue } from '../storage/local';
import { ticTacToe } from '../storage/tictactoe';
import { isGame } from './rules';
import type { Series } from './series';

export const OPPONENTS = ['human', 'moderate', 'hard'] as const;
export type Opponent = (typeof OPPONENTS)[number];

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const series = v.fallback(
  v.optional(
    v.pipe(
      v.object({
        moves: v.array(count),
        shown: count,
        computer: v.nullable(v.picklist(['X', 'O'])),
        earlier: v.tuple([count, count, count]),
      }),
      v.check(({ moves, shown }) => isGame(moves) && shown <= moves.length),
    ),
  ),
  undefined,
);

const schema = v.object({
  opponent: v.fallback(v.picklist(OPPONENTS), 'human'),
  human: series,
  moderate: series,
  hard: series,
});

/** The last opponent, and a series against each, so that switching loses nothing. */
type Saved = { opponent: Opponent } & Partial<Record<Opponent, Series>>;

const checked = computed((): Saved => v.parse(schema, ticTacToe.value));

export const saved: LocalValue<Saved> = {
  get value() {
    return checked.value;
  },
  update: (change) => ticTacToe.update((stored) => change(v.parse(schema, stored))),
};
