import { batch, computed, signal } from '@preact/signals';
import type { Cell } from '../../game/grid';
import type { BrushValues } from '../../view/drawing';
import { type Draft, textOf } from '../draft/draft';
import type { DraftHistory } from '../draft/history';
import { type Brush, initialValues } from './brush';
import { erase, makePalette, puzzlePaletteOf } from './palette';
import { cellsOnTheWay, extendLine, type Mirror, mirrored, regionOf, stepsTo } from './strokes';

export type Tool = 'Draw' | 'Fill' | 'Erase' | 'Pick';

/** The tools in hand, and the stroke under way. A whole stroke is one step to undo. */
export class Painting {
  private readonly brushes = makePalette();
  private readonly puzzleBrushes = computed(() => puzzlePaletteOf(this.brushes));
  private readonly chosen = signal<Brush | null>(null);
  /** The one chosen, for as long as the palette has it. */
  readonly brush = computed((): Brush => {
    const [{ palette }, chosen] = [this, this.chosen.value];
    if (chosen && palette.includes(chosen)) return chosen;
    return (palette === this.brushes && palette.find(({ goal }) => goal)) || palette[0];
  });
  readonly tool = signal<Tool>('Draw');
  readonly mirror = signal<Mirror>('off');
  /** Where a line starts that is being drawn by two taps. */
  readonly anchor = signal<Cell | null>(null);
  private readonly values = signal<ReadonlyMap<Brush, BrushValues>>(new Map());
  private stroke: { readonly base: Draft; cells: Cell[]; hasMoved: boolean } | null = null;

  constructor(private readonly history: DraftHistory) {}

  get palette(): readonly Brush[] {
    return this.history.revision.draft.puzzle ? this.puzzleBrushes.value : this.brushes;
  }

  valuesOf(brush: Brush): BrushValues {
    const shared = brush.sharedValues?.(this.history.revision.draft);
    return { ...initialValues(brush), ...this.values.value.get(brush), ...shared };
  }

  choose(brush: Brush, values: BrushValues = {}): void {
    batch(() => {
      this.values.value = new Map(this.values.value).set(brush, {
        ...this.valuesOf(brush),
        ...values,
      });
      this.chosen.value = brush;
      this.take(this.tool.value === 'Fill' && !brush.drawsLines ? 'Fill' : 'Draw');
    });
  }

  adjust(key: string, value: number | string): void {
    const [brush, { draft }] = [this.brush.value, this.history.revision];
    const values = { ...this.valuesOf(brush), [key]: value };
    this.choose(brush, values);
    if (brush.sharedValues?.(draft)) this.history.change(brush.paint(draft, [], values), key);
  }

  take(tool: Tool): void {
    this.cancel();
    this.tool.value = tool;
  }

  begin(cell: Cell): void {
    this.stroke = { base: this.history.revision.draft, cells: [cell], hasMoved: false };
    this.show();
  }

  reach(cell: Cell): void {
    const { stroke } = this;
    const last = stroke?.cells.at(-1);
    if (!stroke || last === undefined || last === cell) return;
    const { layout } = stroke.base;
    stroke.hasMoved = true;
    stroke.cells = this.drawsLine
      ? stepsTo(layout, last, cell).reduce(extendLine, stroke.cells)
      : [...stroke.cells, ...cellsOnTheWay(layout, last, cell)];
    this.show();
  }

  end(): void {
    const { stroke, history } = this;
    // The draft may have changed under the stroke, as by Undo or in another tab.
    if (stroke?.base !== history.revision.draft) {
      this.cancel();
      return;
    }
    const { base, cells, hasMoved } = stroke;
    const anchor = this.anchor.value;
    const cell = cells[cells.length - 1];
    batch(() => {
      this.cancel();
      if (this.tool.value === 'Pick') this.pick(base, cell);
      else if (hasMoved) history.change(this.painted(base, cells));
      else if (!this.drawsLine) history.change(this.tapped(base, cell));
      else if (anchor === null || anchor >= base.layout.pieces.length) this.anchor.value = cell;
      else history.change(this.painted(base, [anchor, ...stepsTo(base.layout, anchor, cell)]));
    });
  }

  /** A stroke by the keys. */
  strokeOver([first, ...rest]: readonly Cell[]): void {
    this.begin(first);
    for (const cell of rest) this.reach(cell);
    this.end();
  }

  cancel(): void {
    this.stroke = null;
    this.anchor.value = null;
    this.history.preview.value = null;
  }

  private get drawsLine(): boolean {
    return ['Draw', 'Fill'].includes(this.tool.value) && Boolean(this.brush.value.drawsLines);
  }

  private show(): void {
    if (this.stroke && this.tool.value !== 'Pick')
      this.history.preview.value = this.painted(this.stroke.base, this.stroke.cells);
  }

  private painted(base: Draft, cells: readonly Cell[]): Draft {
    const [brush, tool] = [this.brush.value, this.tool.value];
    const images = mirrored(base.layout, cells, this.mirror.value);
    const paint = (draft: Draft, image: readonly Cell[]): Draft =>
      brush.paint(draft, image, this.valuesOf(brush));
    if (this.drawsLine) return cells.length > 1 ? images.reduce(paint, base) : base;
    const reached = [...new Set(images.flat())];
    if (tool === 'Erase') return erase(base, reached);
    return paint(
      base,
      tool === 'Fill' ? [...new Set(reached.flatMap((cell) => regionOf(base, cell)))] : reached,
    );
  }

  /** A tap on what the brush would paint takes it off again. */
  private tapped(base: Draft, cell: Cell): Draft {
    const painted = this.painted(base, [cell]);
    if (this.tool.value !== 'Draw' || textOf(painted) !== textOf(base)) return painted;
    const { lift } = this.brush.value;
    return mirrored(base.layout, [cell], this.mirror.value)
      .flat()
      .reduce((draft, each) => lift(draft, each), base);
  }

  private pick(draft: Draft, cell: Cell): void {
    const brush = this.palette
      .toSorted((a, b) => b.height - a.height)
      .find(({ pick }) => pick(draft, cell));
    if (brush) this.choose(brush, brush.pick(draft, cell) ?? {});
  }
}
