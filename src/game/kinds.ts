import { t } from './messages/pieces';

export const KINDS = [
  { letter: 'R', colour: 'red', shape: 'heart' },
  { letter: 'O', colour: 'orange', shape: 'twist' },
  { letter: 'Y', colour: 'yellow', shape: 'star' },
  { letter: 'G', colour: 'green', shape: 'pillow' },
  { letter: 'B', colour: 'blue', shape: 'swirl' },
  { letter: 'P', colour: 'purple', shape: 'gumdrop' },
] as const;

/** 1 to 6 in the order of `KINDS`, or one of the two values below. */
export type TaffyKind = number;

/** It never matches. */
export const NO_KIND: TaffyKind = 0;
/** In a layout, the kind of a taffy that the seed has yet to choose. */
export const UNDEALT: TaffyKind = 7;

/** By kind. */
export const LETTERS = ['', ...KINDS.map(({ letter }) => letter), '?'];

/** "red heart", in the player's language. */
export const nameOfKind = (kind: TaffyKind): string =>
  kind === UNDEALT ? t.anyTaffy() : t.kind({ colour: KINDS[kind - 1].colour });

/** The grammatical gender of that name; without a kind, of the word for a taffy. */
export const genderOf = (kind: TaffyKind): string =>
  t.gender({ colour: KINDS[kind - 1]?.colour ?? 'none' });
