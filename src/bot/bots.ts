import type { Move } from '../rules/grid';
import { legalMoves } from '../rules/moves';
import { draw, openStream, type Stream } from '../rules/random';
import type { Setup } from '../rules/setup';
import { candidatesOn } from './appraise';
import { BareGame } from './bare-game';
import { workLeft } from './goals';
import { clearFirstWave } from './look-ahead';
import { copyPosition, type Position } from './position';
import { searchMove } from './search';

/** Chooses a move in a position that has one. `whims` is its own chance, apart from the game's. */
export type Bot = (position: Position, whims: Stream) => Move;

function random({ grid }: Position, whims: Stream): Move {
  const moves = legalMoves(grid);
  return moves[draw(whims, moves.length)];
}

/** In a level, points only tell apart moves that do about as much for the goals. */
const POINTS_IN_LEVEL = 0.1;

/** The most points in the first wave, or in a level the most for the goals; among equals, any. */
function greedy(position: Position, whims: Stream): Move {
  const moves = candidatesOn(position.grid);
  const points = moves.map((move) => {
    const after = copyPosition(position);
    clearFirstWave(after, move);
    const { quest, grid, score } = after;
    return quest ? POINTS_IN_LEVEL * score - workLeft(quest, grid) : score;
  });
  const most = Math.max(...points);
  const richest = moves.filter((_, index) => points[index] === most);
  return richest[draw(whims, richest.length)];
}

export const BOTS = { random, greedy, search: (position) => searchMove(position) } satisfies Record<
  string,
  Bot
>;
export type BotName = keyof typeof BOTS;
export const BOT_NAMES = Object.keys(BOTS) as BotName[];

export interface BotGame {
  readonly moves: Move[];
  readonly score: number;
  readonly won: boolean;
}

/** Lets a bot play a game to its end, or for `mostMoves`. */
export function playGame(
  setup: Setup,
  name: BotName,
  mostMoves: number,
  onMove?: (made: number) => void,
): BotGame {
  const bot: Bot = BOTS[name];
  const game = new BareGame(setup);
  const whims = openStream(setup.seed, 'bot');
  const moves: Move[] = [];
  while (!game.ending && moves.length < mostMoves) {
    const move = bot(game.position, whims);
    game.play(move);
    moves.push(move);
    onMove?.(moves.length);
  }
  return { moves, score: game.position.score, won: game.ending?.status === 'won' };
}
