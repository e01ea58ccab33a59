import { inEnglish, type Words } from '../language/language';
import { t } from './messages/places';

/** Where in a file, a level or a game a fault lies. Numbers count from 1. */
export interface Place {
  /** The file or link, as the user named it. */
  readonly source?: string;
  /** The path to a field, outermost first. A number is an entry of a list. */
  readonly field?: readonly (string | number)[];
  /** In a backup. */
  readonly game?: number;
  readonly variation?: number;
  readonly move?: number;
  /** That move, in notation. */
  readonly action?: string;
  readonly row?: number;
  readonly column?: number;
  readonly cells?: readonly string[];
}

/**
 * Bad input, as data. Code reads `code`, `values` and `place`. The `message` is always English, for
 * the command line and the inspector. `refusal-words.ts` words a refusal for a player.
 */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  place: Place = {};
  /** The message without its place. */
  readonly sentence: string;
  /** The whole message, in the language of the moment. */
  say: Words;

  constructor(
    readonly code: string,
    private readonly given: object,
    /** The same without its place. */
    readonly sayCause: Words,
  ) {
    super(inEnglish(sayCause));
    this.sentence = this.message;
    this.say = sayCause;
  }

  get values(): object {
    return worded(this.given);
  }

  /** Adds a place that the sentence names already. */
  at(place: Place): this {
    const field = [...(place.field ?? []), ...(this.place.field ?? [])];
    this.place = { ...place, ...this.place, ...(field.length > 0 && { field }) };
    return this;
  }

  /** Adds a place, and puts it in front of the sentence. */
  within(place: Place): this {
    const { say } = this;
    this.say = () => headedBy(place, say());
    this.message = inEnglish(this.say);
    return this.at(place);
  }
}

function headedBy(place: Place, cause: string): string {
  const { source, field, game, variation, move, action, row, column, cells } = place;
  if (action) return t.action({ move: String(move), action, cause });
  if (move) return t.move({ move: String(move), cause });
  if (variation) return t.variation({ variation: String(variation), cause });
  if (game) return t.game({ game: String(game), cause });
  if (field && column) return t.column({ column: String(column), field: nameField(field), cause });
  const name = field ? nameField(field) : (source ?? cells?.join(', '));
  return name === undefined ? t.row({ row: String(row), cause }) : t.named({ name, cause });
}

export const nameField = (field: NonNullable<Place['field']>): string =>
  field
    .map((key) => (typeof key === 'number' ? t.entry({ entry: String(key) }) : `"${key}"`))
    .reduce((outer, inner) => (outer ? t.inside({ inner, outer }) : inner), '');

type Sentences = Record<string, (values: never) => string>;

/** A text that has to be translated is given as `Words`, so that it follows the language. */
type Given<Values> = {
  [Name in keyof Values]: string extends Values[Name] ? Values[Name] | Words : Values[Name];
};

const worded = (given: object): object =>
  Object.fromEntries(
    Object.entries(given).map(([name, it]) => [name, typeof it === 'function' ? it() : it]),
  );

type Maker<Sentence extends Sentences[string]> =
  Parameters<Sentence> extends [infer Values] ? (values: Given<Values>) => Refusal : () => Refusal;

/** From a message for each code, a function for each code that makes its refusal. */
export function refusals<Table extends Sentences>(
  sentences: Table,
): { readonly [Code in keyof Table]: Maker<Table[Code]> } {
  const makers = Object.entries(sentences).map(([code, sentence]) => [
    code,
    (given: object = {}) => new Refusal(code, given, () => sentence(worded(given) as never)),
  ]);
  return Object.fromEntries(makers);
}

const LONGEST_QUOTE = 40;

/** Foreign text made fit for a message: short, on one line, in quotes. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) {
    return Array.isArray(value) ? t.list() : t.object();
  }
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
}

/** For a message whose `text` is what someone typed. */
export const quoting =
  <Values extends { text: string }>(message: (values: Values) => string) =>
  (values: Values): string =>
    message({ ...values, text: quote(values.text) });

/** A refusal moved into `place`; any other error as it is. */
export const placed = (place: Place, error: unknown): unknown =>
  error instanceof Refusal ? error.within(place) : error;

/** Runs `read`, and names `place` if it refuses. */
export function withPlace<T>(place: Place, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw placed(place, error);
  }
}

/** The refusal that `check` throws, as a list of one or none. */
export function refusalsOf(check: () => unknown): Refusal[] {
  try {
    check();
    return [];
  } catch (error) {
    if (error instanceof Refusal) return [error];
    throw error;
  }
}
