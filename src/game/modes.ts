/**
 * A mechanic that a rule switches on adds that rule to these. One that is off is left out rather
 * than false, since older copies of the game refuse a field that they do not know.
 */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to from elsewhere.
export interface Switches {}

export interface Rules extends Readonly<Partial<Switches>> {
  readonly rows: number;
  readonly cols: number;
  readonly kinds: number;
  readonly scoring: 'flat' | 'tiered';
  readonly specials: boolean;
  readonly reshuffle: boolean;
  readonly moveLimit: number | null;
  readonly target: number | null;
  /** The scores that earn one, two and three stars. */
  readonly stars: readonly number[] | null;
  /** A click on a taffy that is not adjacent moves the selection rather than cancelling it. */
  readonly reselect: boolean;
}

export const MODE_NAMES = ['classic', 'rush', 'zen', 'blitz'] as const;
export type Mode = (typeof MODE_NAMES)[number];

const RUSH: Rules = {
  rows: 8,
  cols: 8,
  kinds: 6,
  scoring: 'tiered',
  specials: true,
  reshuffle: true,
  moveLimit: 25,
  target: 3000,
  stars: [3000, 4500, 6500],
  reselect: true,
};

const ZEN: Rules = { ...RUSH, moveLimit: null, target: null, stars: null };

/** Saved games leave these values out, so they are part of the file format: do not retune them. */
export const MODES: Record<Mode, Rules> = {
  classic: {
    rows: 9,
    cols: 7,
    kinds: 6,
    scoring: 'flat',
    specials: false,
    reshuffle: false,
    moveLimit: null,
    target: 2000,
    stars: null,
    reselect: false,
  },
  rush: RUSH,
  zen: ZEN,
  blitz: { ...ZEN, gulls: true, timeLimit: 60 },
};

export const CLASSIC_TARGETS: readonly (number | null)[] = [2000, 5000, null];

export const isMode = (text: string): text is Mode => Object.hasOwn(MODES, text);

/** The rules that differ from the mode's own. */
export function overridesOf(mode: Mode, rules: Rules): Partial<Rules> {
  const differs = (name: keyof Rules): boolean => String(rules[name]) !== String(MODES[mode][name]);
  return Object.fromEntries(Object.entries(rules).filter(([name]) => differs(name as keyof Rules)));
}
