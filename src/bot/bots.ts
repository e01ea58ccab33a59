import type { Swap } from '../game/actions';
import { legalMoves } from '../game/moves';
import { draw, openStream, type Stream } from '../game/random';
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

/** The most points in the first wave, or in a level the most for the goals; among equals, any. */
function greedy(position: LookAhead, chance: Stream): Swap {
  const moves = candidatesOn(position.world);
  const points = moves.map((move) => {
    const { world } = position.firstWave(move);
    const score = world.read(Score);
    return world.level ? POINTS_IN_LEVEL * score - workLeft(world) : score;
  });
  const most = Math.max(...points);
  const richest = moves.filter((_, index) => points[index] === most);
  return richest[draw(chance, richest.length)];
}

export const BOTS = { random, greedy, search: (position) => searchMove(position) } satisfies Record<
  string,
  Bot
>;
export type BotName = keyof typeof BOTS;
export const BOT_NAMES = Object.keys(BOTS) as BotName[];

export interface PlayedGame {
  readonly moves: Swap[];
  readonly score: number;
  readonly won: boolean;
}

/** Lets a bot play a game to its end, or for `mostMoves`. Then the time of a timed game is up. */
export function playGame(
  setup: Setup,
  name: BotName,
  mostMoves: number,
  onMove?: (made: number) => void,
): PlayedGame {
  const bot: Bot = BOTS[name];
  const game = new BotGame(setup);
  const { world } = game;
  const chance = openStream(setup.seed, 'bot');
  const moves: Swap[] = [];
  while (!world.read(Result) && moves.length < mostMoves) {
    const move = bot(game.position, chance);
    game.play(move);
    moves.push(move);
    onMove?.(moves.length);
  }
  if (setup.rules.timeLimit && !world.read(Result)) game.play({ type: 'time' });
  return { moves, score: world.read(Score), won: world.read(Result)?.status === 'won' };
}
