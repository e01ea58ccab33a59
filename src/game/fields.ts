import * as v from 'valibot';
import { inEnglish, type Words } from '../language/language';
import { t } from './messages/fields';
import { t as places } from './messages/places';
import { nameField, quote, Refusal, refusals } from './refusal';

// Building blocks for reading hand-written JSON.

type Unknown = Record<'text' | 'cause', string>;

const REFUSE = refusals({
  missingField: t.missingField,
  wrongValue: t.wrongValue,
  unknownName: ({ cause, choices }: Unknown & { choices: string[] }) =>
    choices.length > 0 ? t.unknownName({ cause, choices: choices.join(', ') }) : cause,
  misspeltName: ({ cause, meant }: Unknown & { meant: string }) => t.misspeltName({ cause, meant }),
});

/** Valibot keeps only a text for each issue, which could not follow the language. */
const EXPECTED = new WeakMap<object, Words>();

/** The message for a valibot check, from what a value has to be: "a list". */
export const mustBe =
  (expected: Words) =>
  (issue: object): string => {
    EXPECTED.set(issue, expected);
    return inEnglish(expected);
  };

/** People type numbers, true, false and null in quotes. */
function unquote(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const word = value.trim().toLowerCase();
  if (/^\d+(\.0+)?$/.test(word)) return Number(word);
  if (word === 'true' || word === 'false') return word === 'true';
  return word === 'null' || word === 'none' ? null : value;
}

export type FieldSchema<T> = v.GenericSchema<unknown, T>;

const lenient = <T>(accepts: (value: unknown) => boolean, expected: Words): FieldSchema<T> =>
  v.pipe(v.unknown(), v.transform(unquote), v.custom<T>(accepts, mustBe(expected)));

const isWhole = (value: unknown, min: number, max: number): boolean =>
  typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;

/** Without separators, as a file has them. */
const range = (min: number, max: number): Record<'min' | 'max', string> => ({
  min: String(min),
  max: String(max),
});

export const whole = (min: number, max: number): FieldSchema<number> =>
  lenient(
    (value) => isWhole(value, min, max),
    () => t.whole(range(min, max)),
  );

export const wholeOrNull = (min: number, max: number): FieldSchema<number | null> =>
  lenient(
    (value) => value === null || isWhole(value, min, max),
    () => t.wholeOrNull(range(min, max)),
  );

export const orNull = <T>(field: FieldSchema<T>): FieldSchema<T | null> =>
  v.pipe(v.unknown(), v.transform(unquote), v.nullable(field));

export const flag: FieldSchema<boolean> = lenient((value) => typeof value === 'boolean', t.flag);

export const anyText = v.string(mustBe(t.text));

export const text = (maxLength: number): FieldSchema<string> =>
  v.pipe(
    anyText,
    v.trim(),
    v.maxLength(
      maxLength,
      mustBe(() => t.shortText({ most: String(maxLength) })),
    ),
  );

export const oneOf = <const Options extends readonly string[]>(
  options: Options,
): FieldSchema<Options[number]> =>
  v.pipe(
    v.unknown(),
    v.transform((value) => (typeof value === 'string' ? value.trim().toLowerCase() : value)),
    v.picklist(
      options,
      mustBe(() =>
        options.length > 1 ? t.oneOf({ options: options.join(', ') }) : `"${options[0]}"`,
      ),
    ),
  );

export const listOf = <T>(item: FieldSchema<T>): FieldSchema<T[]> =>
  v.array(item, mustBe(places.list));

export const MOST_STAR_SCORE = 1_000_000_000;

export const starScores: FieldSchema<number[]> = v.pipe(
  listOf(whole(1, MOST_STAR_SCORE)),
  v.check(
    (scores) => scores.length === 3 && scores[0] <= scores[1] && scores[1] <= scores[2],
    mustBe(t.starScores),
  ),
);

const MOST_LISTED = 16;

/** An object that refuses names it does not know, and suggests the one that was probably meant. */
export function objectOf<const Entries extends v.ObjectEntries>(
  unknown: (values: { text: string }) => string,
  entries: Entries,
): FieldSchema<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const names = Object.keys(entries);
  const unknownIn = (value: object): string | undefined =>
    Object.keys(value).find((name) => !Object.hasOwn(entries, name));
  return v.pipe(
    v.custom<Record<string, unknown>>(isObject, mustBe(places.object)),
    v.rawCheck(({ dataset, addIssue }) => {
      const text = dataset.typed ? unknownIn(dataset.value) : undefined;
      if (text === undefined) return;
      const meant = closest(text, names);
      const choices = names.length <= MOST_LISTED ? names : [];
      const cause = (): string => unknown({ text: quote(text) });
      const refusal = meant
        ? REFUSE.misspeltName({ cause, text, meant })
        : REFUSE.unknownName({ cause, text, choices });
      // As an issue rather than thrown, so that valibot adds the path to it.
      addIssue({ input: refusal.at({ field: [text] }) });
    }),
    v.object(entries),
  );
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The name that differs from `typed` by the fewest edits, if that is at most two. */
export function closest(typed: string, names: readonly string[]): string | undefined {
  const word = typed.slice(0, 40).trim().toLowerCase();
  return (
    names
      .map((name) => ({ name, edits: editDistance(word, name.toLowerCase()) }))
      .filter(({ edits }) => edits <= 2)
      // On a tie, a dropped letter is likelier than a wrong one.
      .sort((a, b) => a.edits - b.edits || b.name.length - a.name.length)[0]?.name
  );
}

function editDistance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      row.push(Math.min(row[j] + 1, above[j + 1] + 1, above[j] + (a[i] === b[j] ? 0 : 1)));
    }
    above = row;
  }
  return above[b.length];
}

/** The checked value, or a refusal that names the first faulty field. */
export function readFields<T>(schema: FieldSchema<T>, data: unknown): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const { path = [], input, message, kind } = issue;
  const place = { field: path.map(({ key }) => (typeof key === 'number' ? key + 1 : String(key))) };
  if (input instanceof Refusal) throw input.at(place);
  const field = (): string => nameField(place.field) || t.file();
  if (input === undefined) throw REFUSE.missingField({ field }).at(place);
  // Where a list was wanted, the fault is in its contents.
  const found = kind === 'validation' && Array.isArray(input) ? `[${input.join(', ')}]` : input;
  const expected = EXPECTED.get(issue) ?? message;
  throw REFUSE.wrongValue({ field, expected, found: () => quote(found) }).at(place);
}
