import { t } from './messages/places';
import { Refusal } from './refusal';
import type { Warning } from './warnings';

// A refusal or a warning for a player, in the language of the moment. Each is written as a clause,
// which is how the command line prints it. Only here does it get a capital and a full stop.

const closed = (clause: string): string => (/[.?!]$/.test(clause) ? clause : `${clause}.`);

const standing = (clause: string): string =>
  closed(clause.replace(/\p{L}|"/u, (first, at) => (at < 2 ? first.toUpperCase() : first)));

/** "Row 3: "X" is not a kind." */
export const describeRefusal = ({ say }: Warning): string => standing(say());

/** The same without its place, for a screen that points at the place. */
export const describeCause = ({ sayCause }: Warning): string => standing(sayCause());

/** Why a tool cannot be used: "Hammer has nothing to hit at c4." */
export const describeObjection = (tool: string, { say }: Warning): string =>
  standing(t.tool({ tool, cause: say() }));

const clauseOf = (error: unknown): string =>
  error instanceof Refusal ? error.say() : error instanceof Error ? error.message : String(error);

/** Anything that was thrown, as a sentence. Only a refusal can be translated. */
export const describeError = (error: unknown): string => standing(clauseOf(error));

/** The same with its full stop but no capital, to end a message such as "Cannot open {name}: {cause}". */
export const causeOf = (error: unknown): string => closed(clauseOf(error));
