import { eventsOfType, type GameEvent } from '../../src/game/events';
import { SHAPES, type Shape, sizeOf, TWIN_SHAPES } from './shapes';

/** What happens in a solution: the events of each move. */
export type Story = readonly (readonly GameEvent[])[];

export interface Theme {
  /** How many cells it has beyond three for each move, at least and at most. */
  readonly spare: readonly [number, number];
  /** The specials that are given: one of these lists of marks. */
  readonly specials?: readonly string[];
  /** Syrup, brittle and cherries are also the goals. Without any, the board is to be cleared. */
  readonly elements?: readonly ('syrup' | 'brittle' | 'cherries' | 'belts' | 'pipes')[];
  /** No special is made, so a board can only be cleared in threes. */
  readonly isPlain?: boolean;
  /** What every shortest solution must show, besides a use for its elements. */
  readonly shows?: (story: Story) => boolean;
}

export const wavesOf = (move: readonly GameEvent[]): number =>
  Math.max(...eventsOfType(move, 'score').map(({ wave }) => wave));

const longestCascade = (story: Story): number => Math.max(...story.map(wavesOf));

/** The specials that fire and take at least so many pieces with them. */
const blastsOf = (story: Story, least: number): number[] =>
  eventsOfType(story.flat(), 'blast')
    .filter(({ taffies }) => taffies.length >= least)
    .map(({ source }) => source.taffy);

/** Whether a special with one of these marks is made, and then put to use. */
const makesAndUses =
  (marks: RegExp) =>
  (story: Story): boolean => {
    const combined = story
      .filter((move) => eventsOfType(move, 'combo').length > 0)
      .flatMap((move) => eventsOfType(move, 'swap')[0].taffies.map(({ taffy }) => taffy));
    const used = [...blastsOf(story, 1), ...combined];
    return eventsOfType(story.flat(), 'craft')
      .flatMap(({ taffies }) => taffies)
      .some(({ taffy, piece }) => marks.test(piece) && used.includes(taffy));
  };

export const makesNone = (story: Story): boolean =>
  eventsOfType(story.flat(), 'craft').length === 0;

const combines = (story: Story): boolean =>
  eventsOfType(story.flat(), 'combo').some(({ name }) => name !== 'rainbow-plain');

const fires = (story: Story): boolean => makesNone(story) && blastsOf(story, 2).length > 0;
const makesAny = makesAndUses(/./);

/** A combo sweeps a small board so well that, if it were allowed, most puzzles would end in one. */
const makesAndFires =
  (marks: RegExp) =>
  (story: Story): boolean =>
    eventsOfType(story.flat(), 'combo').length === 0 && makesAndUses(marks)(story);

const THEMES = {
  plain: { spare: [0, 6], isPlain: true, shows: (story) => longestCascade(story) <= 2 },
  cascade: { spare: [6, 9], isPlain: true, shows: (story) => longestCascade(story) >= 3 },
  striped: { spare: [2, 7], specials: ['-', '|'], shows: fires },
  wrapped: { spare: [3, 8], specials: ['+'], shows: fires },
  battery: {
    spare: [5, 9],
    specials: ['-|', '-+', '|+'],
    shows: (story) => makesNone(story) && blastsOf(story, 1).length >= 2,
  },
  four: { spare: [2, 7], shows: makesAndFires(/[-|]/) },
  corner: { spare: [5, 9], shows: makesAndFires(/\+/) },
  five: { spare: [4, 9], shows: makesAndUses(/\*/) },
  combo: {
    spare: [6, 11],
    specials: ['-|', '--', '||', '-+', '|+', '++'],
    shows: (story) => makesNone(story) && combines(story),
  },
  homemade: {
    spare: [6, 11],
    specials: ['-', '|', '+'],
    shows: (story) => combines(story) && makesAny(story),
  },
  syrup: { spare: [3, 7], elements: ['syrup'], shows: makesNone },
  brittle: { spare: [4, 9], elements: ['brittle'], shows: makesNone },
  sticky: { spare: [5, 9], elements: ['syrup', 'brittle'], shows: makesNone },
  cherry: { spare: [3, 8], elements: ['cherries'], shows: makesNone },
  sundae: { spare: [5, 9], elements: ['cherries', 'brittle'], shows: makesNone },
  belt: { spare: [0, 6], elements: ['belts'], isPlain: true },
  pipe: { spare: [0, 6], elements: ['pipes'], isPlain: true },
  'belt-syrup': { spare: [2, 7], elements: ['belts', 'syrup'], shows: makesNone },
  'belt-cherry': { spare: [2, 7], elements: ['belts', 'cherries'], shows: makesNone },
  'pipe-syrup': { spare: [2, 7], elements: ['pipes', 'syrup'], shows: makesNone },
  'pipe-cherry': { spare: [2, 7], elements: ['pipes', 'cherries'], shows: makesNone },
  'made-cherry': { spare: [3, 8], elements: ['cherries'], shows: makesAndFires(/./) },
  'made-pipe': { spare: [2, 7], elements: ['pipes'], shows: makesAndFires(/./) },
  'made-belt': { spare: [2, 7], elements: ['belts'], shows: makesAndFires(/./) },
} satisfies Record<string, Theme>;

/** What to search for. */
export interface Order {
  readonly theme: Theme;
  readonly moves: number;
  /** Left out, any of a size that suits. */
  readonly shape?: Shape;
}

/** An order is written as a theme, the moves, perhaps a shape, and a seed: "cascade 3 pyramid 1". */
export function readOrder(text: string): Order {
  const [, name, moves, outline] = /^(\S+) ([1-8])(?: (\S+))? \d+$/.exec(text) ?? [];
  if (!moves)
    throw new Error(`"${text}" is not a theme, 1 to 8 moves, perhaps a shape, and a seed`);
  if (!Object.hasOwn(THEMES, name))
    throw new Error(`"${name}" is no theme; there are ${Object.keys(THEMES).join(', ')}`);
  const theme: Theme = THEMES[name as keyof typeof THEMES];
  const shape = SHAPES.get(outline) ?? TWIN_SHAPES.get(outline);
  if (outline && !shape) throw new Error(`"${outline}" is no shape; see tools/puzzles/shapes.ts`);
  if (shape && theme.isPlain && sizeOf(shape) % 3)
    throw new Error(`"${text}" cannot be cleared in threes: its shape has ${sizeOf(shape)} cells`);
  return { theme, moves: Number(moves), shape };
}
