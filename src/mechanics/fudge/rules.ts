import { component, type Entity } from '../../ecs/component';
import { query } from '../../ecs/query';
import { resource } from '../../ecs/resource';
import { sortNumbers } from '../../ecs/sort';
import { cellOf, removePiece } from '../../game/board';
import { makeCell } from '../../game/cell-names';
import { drawFrom, stream } from '../../game/chance';
import {
  BreaksBesideGroup,
  Clearable,
  HitPoints,
  Position,
  Protected,
  Special,
} from '../../game/components';
import { OBSTACLE } from '../../game/effort';
import { goalsMet } from '../../game/goals';
import { type Cell, colOf, neighboursOf, rowOf } from '../../game/grid';
import type { Mechanic } from '../../game/mechanic';
import { type Part, recipeFor } from '../../game/parts';
import { addPiece, pieceAt } from '../../game/pieces';
import { place, removeAll } from '../../game/projection';
import { CurrentAction, NextSerial, Wanted } from '../../game/resources';
import { isPlain } from '../../game/specials';
import { isSwapping } from '../../game/turns';
import type { GameSystem, GameWorld } from '../../game/world';
import { t } from './messages/rules';

declare module '../../game/events' {
  interface Events {
    /** The fudge on `from` swallows a taffy, and a new `fudge` takes its cell. */
    spread: { from: string; fudge: PieceAt; taffies: PieceAt[] };
  }
}

const Fudge = component('Fudge', 'It fills a cell until it is hit, and spreads.');
const FudgeCount = resource('FudgeCount', 'How much fudge there was before this move.', 0);
const FudgeStream = stream('FudgeStream', 'fudge', 'Which taffy the fudge swallows.');
const BLOCKS = query(Fudge);

const FUDGE: Part = {
  role: 'body',
  component: Fudge,
  signs: { 1: 'F' },
  name: t.noun,
  adds: [HitPoints, BreaksBesideGroup],
  sets: [[HitPoints.left, 1]],
};

export const spread: GameSystem = {
  about: 'After a swap that removed no fudge, lets it swallow one plain taffy beside it.',
  query: BLOCKS,
  reads: [Position, Clearable, Special, Protected, CurrentAction, Wanted],
  writes: [FudgeCount, FudgeStream, NextSerial],
  creates: true,
  destroys: true,
  emits: ['spread'],
  run(world, blocks) {
    const { board } = world;
    const wasHit = blocks.length < world.read(FudgeCount);
    const inReach =
      wasHit || !isSwapping(world) || goalsMet(world) ? [] : taffiesBeside(world, blocks);
    world.write(FudgeCount, blocks.length + Math.min(1, inReach.length));
    if (inReach.length === 0) return 'done';

    const cell = inReach[drawFrom(world, FudgeStream, inReach.length)];
    const [source] = neighboursOf(board, cell).filter((beside) =>
      world.has(board.occupants[beside], Fudge),
    );
    const taffies = world.events ? [pieceAt(world, board.occupants[cell])] : [];
    removePiece(world, board.occupants[cell]);
    const grown = addPiece(world, rowOf(board, cell), colOf(board, cell), recipeFor(FUDGE));
    world.events?.push({
      type: 'spread',
      from: makeCell(board, source),
      fudge: pieceAt(world, grown),
      taffies,
    });
    return 'done';
  },
};

/** The cells that fudge could swallow, in order. */
function taffiesBeside(world: GameWorld, blocks: Entity[]): Cell[] {
  const cells: Cell[] = [];
  for (const block of blocks) {
    for (const cell of neighboursOf(world.board, cellOf(world, block))) {
      const taffy = world.board.occupants[cell];
      const isEdible = isPlain(world, taffy) && !world.has(taffy, Protected);
      if (isEdible && !cells.includes(cell)) cells.push(cell);
    }
  }
  return sortNumbers(cells);
}

const count = (world: GameWorld): number => world.select(BLOCKS).length;

export const fudge: Mechanic<'fudge', 'spread'> = {
  name: 'fudge',
  version: 1,
  part: FUDGE,
  systems: [spread],
  resources: [FudgeCount],
  streams: [FudgeStream],
  chanceIn: t.noun,
  start: (world) => world.write(FudgeCount, count(world)),
  events: {
    spread: {
      project(state, event) {
        removeAll(state, event);
        place(state, event.fudge);
      },
      describe: (event) => `fudge from ${event.from} to ${event.fudge.cell}`,
      announce: (event) => t.spread(event.fudge),
      newcomers: (event) => [event.fudge],
    },
  },
  bot: {
    workLeft: (world) => OBSTACLE * count(world),
    reasons: [{ code: 'holdsFudge', urgency: 3, phrase: t.holdsBack, measure: count }],
  },
};
