import { inEnglish } from '../language/language';
import { parseSquare } from './cell-names';
import {
  type CoreEvents,
  countTaffies as count,
  type EventRule,
  type EventRules,
  type EventType,
  type GameEvent,
  listCells,
  type PieceAt,
} from './events';
import { type ListedMechanic, MECHANICS } from './mechanics';
import { describePiece } from './notation';
import { applyDamage, change, mark, place, rearrange, removeAll, travel } from './projection';

const nameAndCell = ({ piece, cell }: PieceAt): string => `${describePiece(piece)} at ${cell}`;

const CORE_RULES: EventRules<keyof CoreEvents> = {
  swap: {
    project(state, event) {
      travel(state, event);
      state.moves++;
    },
    describe: ({ move }) => move,
  },
  match: {
    project: mark,
    describe: (event) =>
      `wave ${event.wave}, ${describePiece(event.taffies[0].piece).split(' ')[0]} at ${listCells(event)}`,
  },
  combo: {
    project: mark,
    describe: (event) =>
      `${event.name.replace('-', ' and ')} at ${event.cell}, hitting ${count(event)}`,
  },
  transform: { project: mark, describe: (event) => `${listCells(event)} become specials` },
  blast: {
    project: mark,
    describe: (event) => `${nameAndCell(event.source)}, hitting ${count(event)}`,
  },
  score: {
    project(state, { total }) {
      state.score = total;
    },
    describe: ({ awards, total }) =>
      `${awards.map(({ cell, points }) => `+${points} at ${cell}`).join(', ')}, making ${total}`,
  },
  crack: { project: applyDamage, describe: listCells },
  clear: { project: removeAll, describe: count },
  collect: {
    project(state, { goal, wanted }) {
      state.wanted = { ...state.wanted, [goal]: wanted };
    },
    describe: ({ goal, wanted }) => `${goal}, ${wanted} still wanted`,
  },
  craft: {
    project(state, { taffies }) {
      for (const special of taffies) place(state, special);
    },
    describe: ({ taffies }) => taffies.map(nameAndCell).join('; '),
  },
  fall: {
    project(state, { taffies }) {
      for (const { taffy, to } of taffies) change(state, taffy, { toRow: parseSquare(to).row });
    },
    describe: count,
  },
  spawn: {
    project(state, { taffies }) {
      for (const { taffy, piece, cell, height } of taffies) {
        const { row, col } = parseSquare(cell);
        state.pieces.set(taffy, { piece, row: -height, col, marked: false, toRow: row });
      }
    },
    describe: count,
  },
  land: {
    project(state, { taffies }) {
      for (const taffy of taffies) {
        change(state, taffy, { row: state.pieces.get(taffy)?.toRow ?? 0, toRow: null });
      }
    },
    describe: count,
  },
  slide: { project: travel, describe: count },
  bonus: {
    project(state, event) {
      mark(state, event);
      state.bonusMoves = event.bonusMoves;
    },
    describe: (event) => `${listCells(event)} set off`,
  },
  shuffle: { project: rearrange, describe: count },
  end: {
    project(state, { status, reason }) {
      state.ending = { status, reason };
    },
    describe: ({ status, reason }) => `${status}, ${reason}`,
  },
};

/** The types of event that a mechanic has rules for. */
export type EventsOf<Of> = Of extends { events: infer Rules } ? keyof Rules & EventType : never;

const MECHANICS_RULES: EventRules<EventsOf<ListedMechanic>> = Object.assign(
  {},
  ...MECHANICS.map(({ events }) => events),
);

/** This is where an event that no listed mechanic has a rule for fails to compile. */
const RULES: EventRules<EventType> = { ...CORE_RULES, ...MECHANICS_RULES };

export const ruleFor = ({ type }: GameEvent): EventRule<EventType> =>
  RULES[type] as EventRule<EventType>;

/** The log is English in every language, like the names of its events. */
export const describeEvent = (event: GameEvent): string =>
  inEnglish(() => ruleFor(event).describe(event as never));

export const newcomersOf = (event: GameEvent): PieceAt[] =>
  ruleFor(event).newcomers?.(event as never) ?? [];

/** The serial numbers of everything that an event lists. */
export function serialsIn(event: GameEvent): number[] {
  const listed = [...('taffies' in event ? event.taffies : []), ...newcomersOf(event)];
  return listed.map((part) => (typeof part === 'number' ? part : part.taffy));
}
