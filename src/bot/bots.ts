import type { Swap } from '../game/actions';
import { legalMoves } from '../game/moves';
import { draw, openStream, type Stream, shuffled } from '../game/random';
import { Result, Score } from '../game/resources';
import type { Setup } from '../game/setup';
import { candidatesOn } from './appraise';
import { BotGame, type LookAhead } from './look-ahead';
import { searchMove } from './search';
import { workLeft } from './work-left';

/** Chooses a move in a position that has one. `chance` is its own, apart from the game's. */
export type Bot = (position: LookAhead, chance: Stream) => Swap;

function random({ world }: LookAhead, chance: Stream): Swap {
  const moves = legalMoves(world);
  return moves[draw(chance, moves.length)];
}

/** In a level, points only tell apart moves that do about as much for the goals. */
const POINTS_IN_LEVEL = 0.1;

/** Those with the most points in the first wave, or in a level the most for the goals. */
export function richestMoves(moves: readonly Swap[], position: LookAhead): Swap[] {
  const points = moves.map((move) => {
    const { world } = position.firstWave(move);
    const score = world.read(Score);
    return world.level ? POINTS_IN_LEVEL * score - workLeft(world) : score;
  });
  const most = Math.max(...points);
  return moves.filter((_, index) => points[index] === most);
}

function richestOf(moves: readonly Swap[], position: LookAhead, chance: Stream): Swap {
  const richest = richestMoves(moves, position);
  return richest[draw(chance, richest.length)];
}

/** How many of the legal moves a novice notices. */
const NOTICED = 3;

export const BOTS = {
  random,
  novice: (position, chance) =>
    richestOf(shuffled(legalMoves(position.world), chance).slice(0, NOTICED), position, chance),
  greedy: (position, chance) => richestOf(candidatesOn(position.world), position, chance),
  search: (position) => searchMove(position),
} satisfies Record<string, Bot>;
export type BotName = keyof typeof BOTS;
export const BOT_NAMES = Object.keys(BOTS) as BotName[];

export interface PlayedGame {
  readonly moves: Swap[];
  readonly score: number;
  readonly won: boolean;
}

/** A game that a bot plays, a move at a time. */
export class BotRun {
  readonly game: BotGame;
  readonly moves: Swap[] = [];
  private readonly bot: Bot;
  private readonly chance: Stream;

  /** With another `attempt` it settles its ties otherwise. */
  constructor(setup: Setup, name: BotName, attempt = 0) {
    this.game = new BotGame(setup);
    this.bot = BOTS[name];
    this.chance = openStream(setup.seed, `bot${attempt || ''}`);
  }

  /** Plays to the end of the game, or until it has `mostMoves`. It pauses after each, with their count. */
  *playOn(mostMoves: number): Generator<number> {
    const { game, moves } = this;
    while (!game.world.read(Result) && moves.length < mostMoves) {
      const move = this.bot(game.position, this.chance);
      game.play(move);
      yield moves.push(move);
    }
  }
}

/** Lets a bot play a game to its end, or for `mostMoves`. Then the time of a timed game is up. */
export function playGame(
  setup: Setup,
  name: BotName,
  mostMoves: number,
  onMove?: (made: number) => void,
): PlayedGame {
  const run = new BotRun(setup, name);
  const { game, moves } = run;
  const { world } = game;
  for (const made of run.playOn(mostMoves)) onMove?.(made);
  if (setup.rules.timeLimit && !world.read(Result)) game.play({ type: 'time' });
  return { moves, score: world.read(Score), won: world.read(Result)?.status === 'won' };
}
