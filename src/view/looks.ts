import type { Sound } from '../audio/sounds';
import type { EventsOf } from '../game/event-rules';
import type { Piece } from '../game/grid';
import type { Mechanic } from '../game/mechanic';
import { type ListedMechanic, MECHANICS } from '../game/mechanics';
import { recipeOf } from '../game/notation';
import type { Part } from '../game/parts';
import { look as rainbow } from '../mechanics/rainbow/look';
import { look as striped } from '../mechanics/striped/look';
import { look as wrapped } from '../mechanics/wrapped/look';
import type { ComboLook, ElementLook, SpecialLook } from './look';

/** Nearly every game has these specials, so their looks come with the page. */
const SPECIALS = { striped, wrapped, rainbow } satisfies Record<string, SpecialLook>;

type Element = Exclude<ListedMechanic, { name: keyof typeof SPECIALS }>;

/** The others are fetched when a game needs them. This type demands a clip for each of their events. */
const ELEMENTS: {
  [Of in Element as Of['name']]: () => Promise<{ look: ElementLook<EventsOf<Of>> }>;
} = {
  gull: () => import('../mechanics/gull/look'),
  syrup: () => import('../mechanics/syrup/look'),
  brittle: () => import('../mechanics/brittle/look'),
  fudge: () => import('../mechanics/fudge/look'),
  cherry: () => import('../mechanics/cherry/look'),
  fuse: () => import('../mechanics/fuse/look'),
  tangle: () => import('../mechanics/tangle/look'),
  pipe: () => import('../mechanics/pipe/look'),
  belt: () => import('../mechanics/belt/look'),
  machine: () => import('../mechanics/machine/look'),
  booster: () => import('../mechanics/booster/look'),
  countdown: () => import('../mechanics/countdown/look'),
};

export const SPECIAL_LOOKS: readonly SpecialLook[] = Object.values(SPECIALS);

const nameOf = (part: Part): string => MECHANICS.find((each) => each.part === part)?.name ?? '';

export function specialLookOf(piece: Piece): SpecialLook | undefined {
  const [first] = recipeOf(piece).variants;
  return first && (SPECIALS as Record<string, SpecialLook>)[nameOf(first.part)];
}

const isElement = (name: string): name is Element['name'] => name in ELEMENTS;

const loaded = new Map<string, ElementLook>();

export const areLoaded = (mechanics: readonly Mechanic[]): boolean =>
  mechanics.every(({ name }) => !isElement(name) || loaded.has(name));

export async function loadLooks(mechanics: readonly Mechanic[]): Promise<void> {
  const names = mechanics.map(({ name }) => name).filter(isElement);
  await Promise.all(names.map(async (name) => loaded.set(name, (await ELEMENTS[name]()).look)));
}

export const loadedLooks = (): ElementLook[] => [...loaded.values()];

/** Of the specials, and of the others that have been loaded. */
export const comboLooks = (): Readonly<Record<string, ComboLook>> =>
  Object.assign({}, ...[...SPECIAL_LOOKS, ...loadedLooks()].map(({ combos }) => combos));

function elementLookNamed(name: string): ElementLook | undefined {
  if (isElement(name) && !loaded.has(name)) throw new Error(`The look of ${name} is not loaded`);
  return loaded.get(name);
}

/** Undefined for a part that is no element's. */
export const elementLookOf = (part: Part): ElementLook | undefined =>
  elementLookNamed(nameOf(part));

export const lookOf = (name: string): ElementLook | SpecialLook | undefined =>
  elementLookNamed(name) ?? (SPECIALS as Record<string, SpecialLook>)[name];

export const looksOf = (mechanics: readonly Mechanic[]): ElementLook[] =>
  mechanics.flatMap(({ name }) => elementLookNamed(name) ?? []);

export function debrisOf(
  blocker: Piece,
): ReturnType<NonNullable<ElementLook['debris']>> | undefined {
  const [{ part, value }] = recipeOf(blocker).variants;
  return elementLookOf(part)?.debris?.(value);
}

/** What to do about a piece, unless everyone knows. */
export const adviceOn = (piece: Piece): string =>
  recipeOf(piece)
    .variants.map(({ part }) => elementLookOf(part)?.advice)
    .findLast(Boolean)?.() ?? '';

export const soundsOfLooks = (): Sound[] => [
  ...SPECIAL_LOOKS.flatMap(({ sound }) => (typeof sound === 'string' ? [] : sound)),
  ...loadedLooks().flatMap(({ sounds }) => sounds),
];
