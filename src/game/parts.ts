import type { Component, Field } from '../ecs/component';
import type { Words } from '../language/language';
import { Hole } from './components';
import { HOLE } from './grid';
import { genderOf, NO_KIND, nameOfKind, type TaffyKind } from './kinds';
import type { Level } from './level';
import type { Mechanic } from './mechanic';
import { t } from './messages/pieces';

/**
 * Something that a piece can be or carry: its sign, its name, and the components that make it so.
 * A cell is written as a kind's letter with perhaps a `mark`, or as a `body`; then its
 * `attachment`s; then its `ground`.
 */
export interface Part {
  readonly role: 'mark' | 'body' | 'attachment' | 'ground';
  /** The component by which it is known. */
  readonly component: Component;
  /** The field that tells its variants apart. Without one, its only variant is 1. */
  readonly field?: Field;
  /** By variant. */
  readonly signs: Readonly<Record<number, string>>;
  /** Its signs as a legend shows them, where it would not do to list them all. */
  readonly legend?: Words;
  /** What a screen reader calls it, in the player's language. `gender` is that of its bearer's name. */
  name(variant: number, gender: string): string;
  /** The components that come with it, the values that they start with, and those that it takes away. */
  readonly adds?: readonly Component[];
  readonly sets?: readonly (readonly [Field, number])[];
  readonly removes?: readonly Component[];
  /** Refuses to be attached to `bearer`, which a layout wrote as `text`. */
  check?(variant: number, bearer: Recipe, text: string): void;
}

export interface Variant {
  readonly part: Part;
  readonly value: number;
}

/** What a piece is made of. */
export interface Recipe {
  readonly kind: TaffyKind;
  readonly variants: readonly Variant[];
}

export const variant = (part: Part, value = 1): Variant => ({ part, value });

/** A piece that is nothing but one part. */
export const recipeFor = (part: Part, value = 1): Recipe => ({
  kind: NO_KIND,
  variants: [variant(part, value)],
});

export const nameOfVariant = ({ part, value }: Variant, bearer = NO_KIND): string =>
  part.name(value, genderOf(bearer));

/** "red heart", "blue swirl, striped across", "green pillow, tangled", in the player's language. */
export function describeRecipe({ kind, variants }: Recipe): string {
  const names = variants.map((each) => nameOfVariant(each, kind));
  const [first = t.empty(), ...others] = kind === NO_KIND ? names : [nameOfKind(kind), ...names];
  return others.reduce((piece, part) => t.withPart({ piece, part }), first);
}

/** The variant of one of these parts that has a sign. */
export function variantWithSign(parts: readonly Part[], sign: string): Variant | undefined {
  for (const part of parts) {
    const value = Object.keys(part.signs).find((key) => part.signs[Number(key)] === sign);
    if (value !== undefined) return variant(part, Number(value));
  }
  return undefined;
}

/** Whether one of these mechanics keeps bringing a part onto a level's board. */
export const isSupplied = (
  mechanics: readonly Mechanic[],
  level: Level | null,
  part: Part,
): boolean =>
  level !== null &&
  mechanics.some(({ supplies }) => supplies?.(level).some((sign) => variantWithSign([part], sign)));

/** Holes give a board its shape, so they belong to no mechanic. */
export const HOLE_PART: Part = {
  role: 'body',
  component: Hole,
  signs: { 1: HOLE },
  name: () => t.hole(),
};
