import type { Size } from '../../game/grid';
import { HEIGHTS, type Shape, WIDTH } from '../formats';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Layout {
  readonly height: number;
  readonly awning: number;
  readonly logo: Box;
  readonly scoreboard: Box;
  /** The cells, without the rim. */
  readonly board: Box;
  readonly cell: number;
}

/** An upright frame keeps its foot clear, where apps lay their own captions and buttons. */
const PLACES = {
  square: {
    awning: 26,
    logo: { x: 16, y: 14, width: 160, height: 98 },
    scoreboard: { x: 190, y: 22, width: 512, height: 80 },
    room: { x: 16, y: 120, width: 688, height: 588 },
  },
  upright: {
    awning: 56,
    logo: { x: 220, y: 76, width: 280, height: 171.5 },
    scoreboard: { x: 28, y: 268, width: 664, height: 104 },
    room: { x: 20, y: 398, width: 680, height: 724 },
  },
};

/** The rim and its shadow, in cells. */
const RIM = { across: 0.34, down: 0.42 };
const LARGEST_CELL = 120;

/** Where everything stands in a frame. `headroom` is what a board needs above its rim, in cells. */
export function layoutOf(shape: Shape, { rows, cols }: Size, headroom: number): Layout {
  const { room, ...places } = PLACES[shape];
  const tall = rows + RIM.down + headroom;
  const cell = Math.min(LARGEST_CELL, room.width / (cols + RIM.across), room.height / tall);
  const board = {
    x: (WIDTH - cols * cell) / 2,
    y: room.y + (room.height - tall * cell) / 2 + (headroom + RIM.across / 2) * cell,
    width: cols * cell,
    height: rows * cell,
  };
  return { ...places, height: HEIGHTS[shape], board, cell };
}

/** A box with `margin` added on each side. */
export const grown = ({ x, y, width, height }: Box, margin: number): Box => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});
