import type { Goal } from '../../game/goals';
import type { Cell, Piece } from '../../game/grid';
import type { Words } from '../../language/language';
import type { BrushSetting, BrushValues } from '../../view/drawing';
import type { Prop } from '../../view/look';
import type { Draft } from '../draft/draft';

/** One entry of the palette. */
export interface Brush {
  readonly name: Words;
  /** What it is, or how to draw it. */
  readonly prompt: Words;
  /** In place of that, in a puzzle. */
  readonly puzzlePrompt?: Words;
  readonly settings: readonly BrushSetting[];
  /** A stroke draws one thing along its way, rather than one on each cell. */
  readonly drawsLines?: boolean;
  /** The eyedropper takes what lies highest. */
  readonly height: number;
  /** The goal that goes with what it paints. */
  readonly goal?: Goal;
  picture(values: BrushValues): { readonly piece: Piece; readonly props?: readonly Prop[] };
  paint(draft: Draft, cells: readonly Cell[], values: BrushValues): Draft;
  /** Takes what it paints off a cell again. */
  lift(draft: Draft, cell: Cell): Draft;
  /** Its settings, if a cell holds what it paints. */
  pick(draft: Draft, cell: Cell): BrushValues | null;
  /** Its settings as the draft has them, if they hold for all that it has painted. */
  sharedValues?(draft: Draft): BrushValues | null;
}

export const initialValues = ({ settings }: Brush): BrushValues =>
  Object.fromEntries(settings.map(({ key, initial }) => [key, initial]));
