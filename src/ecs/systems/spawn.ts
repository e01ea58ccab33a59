import { addComponent } from 'bitecs';
import { admitCherry } from '../../rules/cherries';
import { CHERRY } from '../../rules/elements';
import { openCells } from '../../rules/falls';
import { cellAt, colOf, rowOf, swapPieces } from '../../rules/grid';
import { makeCell, makePiece } from '../../rules/notation';
import { drawRefill } from '../../rules/setup';
import { PIECE } from '../pieces';
import type { System } from '../system';
import { addTaffy, getCell, inCellOrder, readGrid } from '../taffies';
import { emit } from '../world';

export const spawn: System = {
  about: 'Draws a new taffy for each gap from its column’s stream, and sets it falling.',
  reads: PIECE,
  writes: ['Serial', 'Position', 'Kind', 'Cherry', 'Falling'],
  emits: ['spawn'],
  run(world) {
    const { Falling, Position, Serial } = world.components;

    // The gaps to fill are those that remain once everything now falling has landed.
    const landed = readGrid(world);
    for (const taffy of inCellOrder(world, Falling).reverse()) {
      const to = cellAt(landed, Falling.toRow[taffy], Position.col[taffy]);
      swapPieces(landed, getCell(world, taffy), to);
    }

    const heights: number[] = Array(landed.cols).fill(0);
    const { quest, levelStreams, columnStreams } = world.state;
    const open = openCells(landed);
    const cherry = quest && admitCherry(quest, landed, open, levelStreams.cherries);
    const taffies = open.map((cell) => {
      const col = colOf(landed, cell);
      const height = ++heights[col];
      const piece = cell === cherry ? CHERRY : drawRefill(world.setup, col, columnStreams[col]);
      const taffy = addTaffy(world, -height, col, piece);
      addComponent(world, taffy, Falling);
      Falling.toRow[taffy] = rowOf(landed, cell);
      const serial = Serial.value[taffy];
      return { taffy: serial, cell: makeCell(landed, cell), piece: makePiece(piece), height };
    });

    if (taffies.length > 0) emit(world, { type: 'spawn', taffies });
    return 'done';
  },
};
