import { areAdjacent, type Cell, cellAt, colOf, isInside, rowOf } from '../../game/grid';
import type { Rules } from '../../game/modes';
import type { Intent } from '../../replay/session';

/** A place on the board in cells; whole numbers are the middles of cells. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** A cell, and the taffy that the player saw there. */
export interface Grip extends Spot {
  readonly cell: Cell;
  readonly serial: number | null;
}

export type Shown = ReadonlyMap<Cell, number | null>;

export interface GestureListener {
  /** The serial number of what is on show in each cell; null where nothing can be moved. */
  taffiesShown(): Shown;
  /** The player tried to move something that cannot be moved. */
  held(spot: Spot): void;
  selected(grip: Grip | null): void;
  /** A null offset means that the taffy was let go. */
  dragged(grip: Grip, offset: Spot | null): void;
  moved(intent: Intent, from: Grip, to: Grip): void;
}

/** How far a taffy is dragged, in cells, before the swap fires. */
const SWAP_DISTANCE = 1 / 3;

interface Press {
  readonly pointer: number;
  readonly start: Spot;
  readonly grip: Grip;
  /** The board as it looked at the press: the move is meant for those taffies. */
  readonly shown: Shown;
  /** Pulled against the edge of the board, so letting go is no click. */
  pulled: boolean;
}

/** Turns presses, drags and keys into selections and moves. Selection is not part of history. */
export class Gestures {
  private selection: Grip | null = null;
  private press: Press | null = null;

  constructor(
    private readonly rules: Rules,
    private readonly listener: GestureListener,
  ) {}

  down(pointer: number, start: Spot): void {
    // A second finger neither starts a move nor disturbs the first.
    if (this.press && this.press.pointer !== pointer) return;
    this.letGo();
    const shown = this.listener.taffiesShown();
    const grip = this.takeHold(Math.round(start.y), Math.round(start.x), shown);
    if (grip) this.press = { pointer, start, grip, shown, pulled: false };
  }

  move(pointer: number, spot: Spot): void {
    const { press } = this;
    if (press?.pointer !== pointer) return;
    const [dx, dy] = [spot.x - press.start.x, spot.y - press.start.y];
    const pull = Math.abs(dx) > Math.abs(dy) ? { x: dx, y: 0 } : { x: 0, y: dy };
    const reach = Math.abs(pull.x + pull.y);
    const target = this.neighbour(press.grip, pull, press.shown);

    if (reach >= SWAP_DISTANCE && target) {
      this.letGo();
      this.swap(press.grip, target);
      return;
    }
    if (reach >= SWAP_DISTANCE && !press.pulled) this.bump(press.grip, pull);
    press.pulled ||= reach >= SWAP_DISTANCE;
    const give = target ? 1 : Math.min(0.5, 0.14 / reach);
    this.listener.dragged(press.grip, { x: pull.x * give, y: pull.y * give });
  }

  up(pointer: number, spot: Spot): void {
    // A quick flick may bring no move event at all.
    this.move(pointer, spot);
    const { press } = this;
    if (press?.pointer !== pointer) return;
    this.letGo();
    if (!press.pulled) this.choose(press.grip);
  }

  cancel(pointer: number): void {
    if (this.press?.pointer === pointer) this.letGo();
  }

  /** A click that came from a key or a screen reader. */
  activate(cell: Cell): void {
    const { rules } = this;
    const grip = this.takeHold(
      rowOf(rules, cell),
      colOf(rules, cell),
      this.listener.taffiesShown(),
    );
    if (grip) this.choose(grip);
  }

  /** Pushes the taffy on a cell one step. */
  push(cell: Cell, direction: Spot): void {
    const { rules } = this;
    const shown = this.listener.taffiesShown();
    const grip = this.takeHold(rowOf(rules, cell), colOf(rules, cell), shown);
    const target = grip && this.neighbour(grip, direction, shown);
    if (grip && target) this.swap(grip, target);
    else if (grip) this.bump(grip, direction);
  }

  /** Forgets the selection and any drag. */
  reset(): void {
    this.letGo();
    this.select(null);
  }

  /** Drops a selection whose taffy has since left its cell, unless it follows that taffy. */
  review(): void {
    const { selection } = this;
    if (selection && this.gripOn(selection.cell)?.serial !== selection.serial)
      this.select(this.followed(selection));
  }

  /** Against the clock, a player takes hold of taffies that are still falling. */
  private followed({ serial }: Grip): Grip | null {
    if (!this.rules.timeLimit || serial === null) return null;
    const [cell] = [...this.listener.taffiesShown()].find(([, shown]) => shown === serial) ?? [];
    return cell === undefined ? null : this.gripOn(cell);
  }

  private choose(grip: Grip): void {
    const { selection, rules } = this;
    const fallen = selection && this.followed(selection);
    if (!selection) this.select(grip);
    else if (fallen && areAdjacent(rules, fallen.cell, grip.cell)) this.swap(fallen, grip);
    else if (areAdjacent(rules, selection.cell, grip.cell)) this.swap(selection, grip);
    else this.select(rules.reselect && selection.cell !== grip.cell ? grip : null);
  }

  private select(grip: Grip | null): void {
    if (grip === this.selection) return;
    this.selection = grip;
    this.listener.selected(grip);
  }

  private swap(from: Grip, to: Grip): void {
    this.select(null);
    this.listener.moved(
      { from: from.cell, to: to.cell, taffies: [from.serial, to.serial] },
      from,
      to,
    );
  }

  private letGo(): void {
    if (this.press) this.listener.dragged(this.press.grip, null);
    this.press = null;
  }

  /** Pushing against something fixed is a try at moving it. */
  private bump(from: Spot, toward: Spot): void {
    const [row, col] = [from.y + Math.sign(toward.y), from.x + Math.sign(toward.x)];
    this.takeHold(row, col, this.listener.taffiesShown());
  }

  private neighbour(grip: Grip, toward: Spot, shown: Shown): Grip | null {
    return this.gripAt(grip.y + Math.sign(toward.y), grip.x + Math.sign(toward.x), shown);
  }

  private gripOn(cell: Cell): Grip | null {
    const { rules } = this;
    return this.gripAt(rowOf(rules, cell), colOf(rules, cell), this.listener.taffiesShown());
  }

  private takeHold(row: number, col: number, shown: Shown): Grip | null {
    const grip = this.gripAt(row, col, shown);
    if (!grip && isInside(this.rules, row, col)) this.listener.held({ x: col, y: row });
    return grip;
  }

  private gripAt(row: number, col: number, shown: Shown): Grip | null {
    if (!isInside(this.rules, row, col)) return null;
    const cell = cellAt(this.rules, row, col);
    const serial = shown.get(cell);
    return serial === null ? null : { x: col, y: row, cell, serial: serial ?? null };
  }
}
