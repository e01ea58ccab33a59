import type { Entity } from '../../ecs/component';
import { makeSquare } from '../cell-names';
import { Refilled, Refills, readChance, refillAt } from '../chance';
import { Falling, Loose, Position } from '../components';
import type { PieceAt } from '../events';
import { openCells } from '../falls';
import { colOf, rowOf } from '../grid';
import { addPiece, pieceOf, plainTaffy, serialOf } from '../pieces';
import { Entering, NextSerial } from '../resources';
import type { GameSystem, GameWorld } from '../world';

export const spawn: GameSystem = {
  about: 'Draws a new taffy for each gap from its column’s stream, and sets it falling.',
  reads: [Position, Loose, Refills],
  writes: [Refilled, Entering, NextSerial],
  creates: true,
  emits: ['spawn'],
  run(world) {
    const { board, rules } = world;
    const refills = readChance(world, Refills);
    const refilled = world.read(Refilled).slice();
    const entering = world.read(Entering);
    const heights = refills.map(() => 0);

    const pieces = openCells(world).map((cell) => {
      const col = colOf(board, cell);
      const recipe =
        entering.find((other) => other.cell === cell)?.recipe ??
        plainTaffy(refillAt(refills[col], refilled[col]++, rules.kinds));
      const piece = addPiece(world, -++heights[col], col, recipe);
      world.add(piece, Falling);
      world.set(piece, Falling.toRow, rowOf(board, cell));
      return piece;
    });
    world.write(Refilled, refilled);
    world.write(Entering, Entering.initial);

    if (pieces.length > 0) {
      world.events?.push({ type: 'spawn', taffies: pieces.map((it) => report(world, it)) });
    }
    return 'done';
  },
};

const report = (world: GameWorld, piece: Entity): PieceAt & { height: number } => ({
  taffy: serialOf(world, piece),
  cell: makeSquare(world.get(piece, Falling.toRow), world.get(piece, Position.col)),
  piece: pieceOf(world, piece),
  height: -world.get(piece, Position.row),
});
