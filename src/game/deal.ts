import type { Entity } from '../ecs/component';
import { type BoardIndex, cellOf, kindOf, moveTo, setKind } from './board';
import { Clearable, Special } from './components';
import { areAdjacent, type Cell } from './grid';
import { bitOf, indexOf, kindBits, runMakers, squareMakers } from './kind-bits';
import { NO_KIND, type TaffyKind } from './kinds';
import { hasLegalMove } from './moves';
import { variantOf } from './pieces';
import { draw, type Stream, shuffled } from './random';
import { isPlain, specialOf } from './specials';
import type { GameWorld } from './world';

const SHUFFLE_TRIES = 100;
/** A board with room for only one move gets it in about one deal in forty. */
const DEAL_TRIES = 600;

/** A board on which some cells are being filled, one by one, so that no run is made. */
class Trial {
  private readonly bits: Uint8Array;

  constructor(
    private readonly board: BoardIndex,
    cells: readonly Cell[],
  ) {
    this.bits = kindBits(board);
    for (const cell of cells) this.put(cell, NO_KIND);
  }

  /** The bits of the kinds that would make a run on a cell. */
  barredOn(cell: Cell): number {
    const { bits, board } = this;
    const at = indexOf(board, cell);
    const inSquare = board.squares ? squareMakers(bits, at, 1) | squareMakers(bits, at, -1) : 0;
    return runMakers(bits, at) | inSquare;
  }

  put(cell: Cell, kind: TaffyKind): void {
    this.bits[indexOf(this.board, cell)] = bitOf(kind);
  }
}

/** Gives each cell's taffy a kind that makes no run. If one has none, it changes nothing. */
function dealOnce(world: GameWorld, cells: readonly Cell[], stream: Stream): boolean {
  const trial = new Trial(world.board, cells);
  const kinds: TaffyKind[] = [];
  for (const cell of cells) {
    const barred = trial.barredOn(cell);
    const allowed: TaffyKind[] = [];
    for (let kind = 1; kind <= world.rules.kinds; kind++) {
      if (!(barred & bitOf(kind))) allowed.push(kind);
    }
    if (allowed.length === 0) return false;
    const kind = allowed[draw(stream, allowed.length)];
    trial.put(cell, kind);
    kinds.push(kind);
  }
  for (const [index, cell] of cells.entries())
    setKind(world, world.board.occupants[cell], kinds[index]);
  return true;
}

/** Deals without a run, and with a legal move if the layout allows one. False if no deal fits. */
export function deal(world: GameWorld, cells: readonly Cell[], stream: Stream): boolean {
  let dealt = false;
  for (let tries = 0; tries < DEAL_TRIES && !(dealt && hasLegalMove(world)); tries++) {
    dealt = dealOnce(world, cells, stream) || dealt;
  }
  return dealt;
}

/** A taffy that takes part in a reshuffle, as it was before. */
export interface Shuffled {
  readonly taffy: Entity;
  readonly from: Cell;
  readonly kind: TaffyKind;
}

/**
 * Rearranges the taffies of a stuck board, and returns them in the order in which they were placed.
 * If nothing gives a move, the board stays as it was and the answer is null.
 */
export function reshuffle(world: GameWorld, stream: Stream): Shuffled[] | null {
  const taffies = Array.from(world.board.occupants)
    .filter((entity) => world.has(entity, Clearable))
    .map((taffy) => ({ taffy, from: cellOf(world, taffy), kind: kindOf(world, taffy) }));
  for (const attempt of [mix, dealAnew, pairSpecials]) {
    const placed = attempt(world, taffies, stream);
    if (placed) return placed;
    for (const { taffy, from } of taffies) moveTo(world, taffy, from);
    for (const { taffy, kind } of taffies) setKind(world, taffy, kind);
  }
  return null;
}

type Attempt = (world: GameWorld, taffies: Shuffled[], stream: Stream) => Shuffled[] | null;

const mix: Attempt = (world, taffies, stream) => {
  const cells = taffies.map(({ from }) => from);
  for (let tries = 0; tries < SHUFFLE_TRIES; tries++) {
    const placed = arrange(world, cells, shuffled(taffies, stream));
    if (placed) return placed;
  }
  return null;
};

/** Where these taffies allow no move at all, the plain ones get other kinds. */
const dealAnew: Attempt = (world, taffies, stream) => {
  const cells = taffies.filter(({ taffy }) => isPlain(world, taffy)).map(({ from }) => from);
  return deal(world, cells, stream) && hasLegalMove(world) ? taffies : null;
};

/** Where no run can ever be made, a combo still can: this puts the strongest specials side by side. */
const pairSpecials: Attempt = (world, taffies, stream) => {
  const cells = taffies.map(({ from }) => from);
  const pairs = cells.flatMap((a) =>
    cells.filter((b) => areAdjacent(world.board, a, b)).map((b) => [a, b]),
  );
  function strength({ taffy }: Shuffled): number {
    if (!world.has(taffy, Special)) return 0;
    const special = specialOf(world, taffy);
    return 100 * world.ruleset.specials.indexOf(special) + variantOf(world, taffy, special.part);
  }
  for (let tries = 0; tries < SHUFFLE_TRIES && pairs.length > 0; tries++) {
    const order = [...new Set([...pairs[tries % pairs.length], ...cells])];
    const waiting = shuffled(taffies, stream).sort((a, b) => strength(b) - strength(a));
    const placed = arrange(world, order, waiting);
    if (placed) return placed;
  }
  return null;
};

/** Gives each cell the first waiting taffy that makes no run; a blind shuffle rarely avoids all. */
function arrange(world: GameWorld, cells: readonly Cell[], waiting: Shuffled[]): Shuffled[] | null {
  const trial = new Trial(world.board, cells);
  const placed: Shuffled[] = [];
  for (const cell of cells) {
    const barred = trial.barredOn(cell);
    const index = waiting.findIndex(({ kind }) => !(barred & bitOf(kind)));
    if (index < 0) return null;
    trial.put(cell, waiting[index].kind);
    placed.push(...waiting.splice(index, 1));
  }
  for (const [index, { taffy }] of placed.entries()) moveTo(world, taffy, cells[index]);
  return hasLegalMove(world) ? placed : null;
}
