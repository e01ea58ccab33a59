import { addComponent } from 'bitecs';
import { openCells } from '../../rules/falls';
import { cellAt, colOf, rowOf, swapPieces } from '../../rules/grid';
import { makeCell, makePiece } from '../../rules/notation';
import { drawRefill } from '../../rules/setup';
import type { System } from '../system';
import { addTaffy, getCell, inCellOrder, readGrid } from '../taffies';
import { emit } from '../world';

export const spawn: System = {
  about: 'Draws a new taffy for each gap from its column’s stream, and sets it falling.',
  reads: ['Special'],
  writes: ['Serial', 'Position', 'Kind', 'Falling'],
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
    const taffies = openCells(landed).map((cell) => {
      const col = colOf(landed, cell);
      const height = ++heights[col];
      const kind = drawRefill(world.setup, col, world.state.columnStreams[col]);
      const taffy = addTaffy(world, -height, col, kind);
      addComponent(world, taffy, Falling);
      Falling.toRow[taffy] = rowOf(landed, cell);
      const serial = Serial.value[taffy];
      return { taffy: serial, cell: makeCell(landed, cell), piece: makePiece(kind), height };
    });

    emit(world, { type: 'spawn', taffies });
    return 'done';
  },
};
