import { parseSquare } from '../game/cell-names';
import type { Square } from '../game/grid';
import type { Words } from '../language/language';
import type { Prop } from './look';

export type BrushValues = Readonly<Record<string, number | string>>;

/** Something to choose about a brush: a whole number, or one of a few. */
export type BrushSetting = {
  readonly key: string;
  readonly label: Words;
  /** Without this it is always offered. */
  applies?(values: BrushValues): boolean;
} & (
  | { readonly initial: number; readonly least: number; readonly most: number }
  | {
      readonly initial: string;
      readonly choices: readonly (readonly [value: string, label: Words])[];
    }
);

/** A cell, or without a row the top of a column. */
export type Site = Pick<Square, 'col'> & Partial<Square>;

/**
 * How the Workshop draws a mechanic's field of the level file. It works on the field as the file has
 * it, since a draft may hold what the rules refuse.
 */
export interface FieldDrawing<Raw = unknown> {
  readonly name: Words;
  /** How to draw one. */
  readonly prompt: Words;
  /** Its picture, in one cell. */
  readonly props: readonly Prop[];
  /** It is put on columns, or drawn along a line of neighbouring cells. */
  readonly span: 'column' | 'line';
  readonly settings?: readonly BrushSetting[];
  draw(raw: Raw | undefined, squares: readonly Square[], values: BrushValues): Raw | undefined;
  /** What is left of it without the sites that go. */
  without(raw: Raw, goes: (site: Site) => boolean): Raw | undefined;
  /** The settings of what stands in a column. */
  valuesAt?(raw: Raw, col: number): BrushValues;
  /** Its settings belong to the whole field, so a change to one applies at once. */
  readonly sharesSettings?: boolean;
}

/** The cells that are named in a text, whether or not the board has them. */
export const namesIn = (text: string): string[] => text.toLowerCase().match(/[a-z]\d+/g) ?? [];

export const siteOfColumn = (letter: string): Site => ({
  col: parseSquare(letter.toLowerCase()).col,
});

export const unlessEmpty = <T>(items: T[]): T[] | undefined =>
  items.length > 0 ? items : undefined;
