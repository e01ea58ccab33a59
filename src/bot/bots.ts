import { copyGrid, type Move } from '../rules/grid';
import { legalMoves } from '../rules/moves';
import { draw, openStream, type Stream } from '../rules/random';
import type { Setup } from '../rules/setup';
import { candidatesOn } from './appraise';
import { BareGame } from './bare-game';
import { clearFirstWave, type Position } from './look-ahead';
import { searchMove } from './search';

/** Chooses a move in a position that has one. `whims` is its own chance, apart from the game's. */
export type Bot = (position: Position, whims: Stream) => Move;

function random({ grid }: Position, whims: Stream): Move {
  const moves = legalMoves(grid);
  return moves[draw(whims, moves.length)];
}

/** The most points in the first wave; among equals, any. */
function greedy({ rules, grid }: Position, whims: Stream): Move {
  const moves = candidatesOn(grid);
  const points = moves.map((move) => clearFirstWave(rules, copyGrid(grid), move));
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
  while (!game.ending && game.moves < mostMoves) {
    const move = bot(game.position, whims);
    game.play(move);
    moves.push(move);
    onMove?.(game.moves);
  }
  return { moves, score: game.score, won: game.ending?.status === 'won' };
}
