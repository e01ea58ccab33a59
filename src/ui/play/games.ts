import { Session } from '../../controller/session';
import { createRecord } from '../../record/record';
import { MODES, type Mode } from '../../rules/modes';
import { createSetup } from '../../rules/setup';

export interface Game {
  readonly id: string;
  readonly session: Session;
}

export interface Wish {
  readonly mode: Mode;
  readonly seed?: string;
  readonly target?: number | null;
}

const games: Game[] = [];

export function startGame({ mode, seed, target = MODES[mode].target }: Wish): Game {
  const setup = createSetup({
    mode,
    seed: seed ?? Math.random().toString(36).slice(2, 8),
    rules: { target },
  });
  const game = { id: String(Math.random()), session: new Session(createRecord(setup)) };
  games.unshift(game);
  return game;
}

export function resumeGame(wish: Partial<Wish>, id: string | null): Game | undefined {
  return (
    games.find((game) => game.id === id) ??
    games.find(({ session: { ending, record } }) => {
      const { mode, seed, rules } = record.setup;
      const { target = rules.target } = wish;
      return (
        !ending &&
        mode === (wish.mode ?? mode) &&
        seed === (wish.seed ?? seed) &&
        target === rules.target
      );
    })
  );
}
