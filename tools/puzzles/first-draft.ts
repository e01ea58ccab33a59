import { makeCell } from '../../src/game/cell-names';
import { type Cell, cellsWhere, colOf, HOLE, rowOf, type Size } from '../../src/game/grid';
import { draw, type Stream, shuffled } from '../../src/game/random';
import { SHAPES, type Shape, sizeOf, TWIN_SHAPES } from './shapes';
import type { Order } from './themes';

/** A puzzle's level file. */
export interface PuzzleFile {
  readonly name?: string;
  readonly intro?: string;
  readonly puzzle: true;
  readonly goals: Readonly<Record<string, number | 'all'>>;
  readonly belts?: readonly string[];
  readonly pipes?: readonly string[];
  readonly layout: readonly string[];
}

export const pick = <T>(items: readonly T[], chance: Stream): T =>
  items[draw(chance, items.length)];

/** A board that is being furnished. */
class Frame implements Size {
  readonly rows: number;
  readonly cols: number;
  /** `#` where a taffy is still to be dealt. */
  readonly pieces: string[];
  readonly ground: string[];

  constructor(
    shape: Shape,
    readonly chance: Stream,
  ) {
    this.rows = shape.length;
    this.cols = shape[0].length;
    this.pieces = [...shape.join('')];
    this.ground = this.pieces.map(() => '');
  }

  get free(): Cell[] {
    return [...this.pieces.keys()].filter((cell) => this.pieces[cell] === '#');
  }

  mirror(cell: Cell): Cell {
    return cell + this.cols - 1 - 2 * colOf(this, cell);
  }

  /** The cells of a column, or of a row, that are no holes. */
  cellsIn(isIn: (row: number, col: number) => boolean): Cell[] {
    return cellsWhere(this, isIn).filter((cell) => this.pieces[cell] !== HOLE);
  }

  get columns(): Cell[][] {
    const all = Array.from({ length: this.cols }, (_, at) => this.cellsIn((_, col) => col === at));
    return all.filter(({ length }) => length > 0);
  }

  /** At least so many of these cells, alike on the left and the right. */
  pattern(among: readonly Cell[], count: number): Cell[] {
    const cells = new Set<Cell>();
    for (const cell of shuffled(among, this.chance))
      if (cells.size < count) cells.add(cell).add(this.mirror(cell));
    return [...cells];
  }
}

function addCherries(frame: Frame, moves: number): number {
  const tops = frame.columns.filter(({ length }) => length >= 3).map(([top]) => top);
  const cells = frame.pattern(tops, moves < 4 ? 1 : 2);
  for (const cell of cells) frame.pieces[cell] = 'C';
  return cells.length;
}

function addBrittle(frame: Frame, moves: number): void {
  const { chance } = frame;
  const hits = moves < 3 ? '1' : pick(['1', '2'], chance);
  for (const cell of frame.pattern(frame.free, 2 + draw(chance, hits === '1' ? 3 : 1)))
    frame.pieces[cell] = hits;
}

function addSyrup(frame: Frame, moves: number): void {
  const cells = frame.pattern(frame.free, moves + 1 + draw(frame.chance, 3));
  const isThick = moves > 3 && draw(frame.chance, 2) === 0;
  for (const cell of cells)
    frame.ground[cell] = isThick && rowOf(frame, cell) === frame.rows - 1 ? '=' : '~';
}

/** Along one whole row, in either direction. */
function beltFor(frame: Frame): string[] {
  const rows = Array.from({ length: frame.rows }, (_, at) => frame.cellsIn((row) => row === at));
  const whole = rows
    .slice(1)
    .filter((cells) => cells.length >= 3 && cells.every((cell, at) => cell === cells[0] + at));
  if (whole.length === 0) return [];
  const cells = pick(whole, frame.chance);
  if (draw(frame.chance, 2)) cells.reverse();
  return [cells.map((cell) => makeCell(frame, cell)).join(' ')];
}

/** From the foot of one column to the top of another, and sometimes its mirror image too. */
function pipesFor(frame: Frame, moves: number): string[] {
  const [source, sink] = shuffled(frame.columns, frame.chance);
  const pipes = [[source[source.length - 1], sink[0]]];
  if (moves > 2 && draw(frame.chance, 2)) pipes.push(pipes[0].map((cell) => frame.mirror(cell)));
  return pipes.map((ends) => ends.map((cell) => makeCell(frame, cell)).join('>'));
}

/** Deals in threes, so that plain matches could clear them all. */
function addTaffies(frame: Frame, marks: string): void {
  const { chance } = frame;
  const cells = shuffled(frame.free, chance);
  const kinds = Math.max(2, Math.floor((cells.length + 5 + draw(chance, 5)) / 5.5));
  const colours = shuffled([...'ROYGBP'], chance).slice(0, kinds);
  for (const [index, cell] of cells.entries())
    frame.pieces[cell] = colours[Math.floor(index / 3) % colours.length];
  const specials = shuffled(cells, chance);
  for (const [index, mark] of [...marks].entries()) frame.pieces[specials[index]] += mark;
}

function shapesFor({ theme, moves }: Order): Shape[] {
  const { spare, elements, isPlain } = theme;
  const twins = elements?.includes('pipes') ? TWIN_SHAPES.values() : [];
  const shapes = [...SHAPES.values(), ...twins].filter((shape) => {
    const extra = sizeOf(shape) - 3 * moves;
    return extra >= spare[0] && extra <= spare[1] && !(isPlain && extra % 3);
  });
  if (shapes.length === 0) throw new Error(`No shape suits this theme in ${moves} moves`);
  return shapes;
}

/** A board with all that a theme asks for, and taffies at random. The rules may well refuse it. */
export function firstDraft(order: Order, chance: Stream): PuzzleFile {
  const { theme, moves, shape = pick(shapesFor(order), chance) } = order;
  const { elements = [], specials = [''] } = theme;
  const frame = new Frame(shape, chance);

  const goals: Record<string, number | 'all'> = {};
  if (elements.includes('cherries')) goals.cherries = addCherries(frame, moves);
  if (elements.includes('brittle')) {
    addBrittle(frame, moves);
    goals.brittle = 'all';
  }
  if (elements.includes('syrup')) {
    addSyrup(frame, moves);
    goals.syrup = 'all';
  }
  addTaffies(frame, pick(specials, chance));

  const signs = frame.pieces.map((piece, cell) => piece + frame.ground[cell]);
  return {
    puzzle: true,
    goals: Object.keys(goals).length > 0 ? goals : { taffies: 'all' },
    ...(elements.includes('belts') && { belts: beltFor(frame) }),
    ...(elements.includes('pipes') && { pipes: pipesFor(frame, moves) }),
    layout: Array.from({ length: frame.rows }, (_, row) =>
      signs.slice(row * frame.cols, (row + 1) * frame.cols).join(' '),
    ),
  };
}
