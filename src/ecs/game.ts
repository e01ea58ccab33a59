import { describePiece } from '../rules/describe';
import { isLoose } from '../rules/elements';
import { areAdjacent, colOf, type Move, rowOf } from '../rules/grid';
import { isLegal } from '../rules/moves';
import { makeCell } from '../rules/notation';
import { EMPTY } from '../rules/piece';
import { beginQuest, openLevelStreams } from '../rules/quest';
import { openStream } from '../rules/random';
import { Refusal } from '../rules/refusal';
import { openColumnStreams, type Setup } from '../rules/setup';
import type { GameEvent } from './events';
import { settle } from './schedule';
import { addTaffy, readGrid } from './taffies';
import { createEmptyWorld, type World } from './world';

/** A world with the starting board laid out. Settling it judges that board. */
export function layOutWorld(setup: Setup): World {
  const world = createEmptyWorld(setup, {
    phase: 'outcome',
    move: null,
    wave: 0,
    moves: 0,
    score: 0,
    ending: null,
    crafts: [],
    nextSerial: 1,
    columnStreams: openColumnStreams(setup),
    shuffleStream: openStream(setup.seed, 'shuffle'),
    ...(setup.level && { quest: beginQuest(setup.level) }),
    levelStreams: openLevelStreams(setup.seed),
  });
  const { board } = setup;
  for (const layer of [board.pieces, board.ground]) {
    layer?.forEach((piece, cell) => {
      if (piece !== EMPTY) addTaffy(world, rowOf(board, cell), colOf(board, cell), piece);
    });
  }
  return world;
}

/** Why a move cannot be played, as the end of a sentence about it; null if it can. */
export function objectionTo(world: World, move: Move): string | null {
  if (world.state.ending) return 'comes after the end of the game';
  if (world.state.phase !== 'waiting') return 'comes in the middle of another move';
  if (!areAdjacent(world.setup.rules, move.from, move.to)) return 'swaps cells that share no edge';
  const grid = readGrid(world);
  if (isLegal(grid, move)) return null;
  const fixed = [move.from, move.to].find((cell) => !isLoose(grid.pieces[cell]));
  if (fixed === undefined) return 'makes no match';
  return `cannot move ${makeCell(grid, fixed)} (${describePiece(grid.pieces[fixed])})`;
}

/** Hands a move to the input system, without running anything yet. */
export function submitMove(world: World, move: Move): void {
  const objection = objectionTo(world, move);
  if (objection) throw new Refusal(objection);
  world.state.move = move;
  world.state.phase = 'input';
}

export function playMove(world: World, move: Move): GameEvent[] {
  submitMove(world, move);
  return settle(world);
}
