import * as v from 'valibot';
import { quote, Refusal } from '../../rules/refusal';

// Building blocks for reading hand-written JSON. Each message completes "... must be ".

/** People type numbers, true, false and null in quotes. */
function unquote(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const word = value.trim().toLowerCase();
  if (/^\d+(\.0+)?$/.test(word)) return Number(word);
  if (word === 'true' || word === 'false') return word === 'true';
  return word === 'null' || word === 'none' ? null : value;
}

type Field<T> = v.GenericSchema<unknown, T>;

const lenient = <T>(accepts: (value: unknown) => boolean, message: string): Field<T> =>
  v.pipe(v.unknown(), v.transform(unquote), v.custom<T>(accepts, message));

const isWhole = (value: unknown, min: number, max: number): boolean =>
  typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;

export const whole = (min: number, max: number): Field<number> =>
  lenient((value) => isWhole(value, min, max), `a whole number from ${min} to ${max}`);

export const wholeOrNull = (min: number, max: number): Field<number | null> =>
  lenient(
    (value) => value === null || isWhole(value, min, max),
    `null or a whole number from ${min} to ${max}`,
  );

export const orNull = <T>(field: Field<T>): Field<T | null> =>
  v.pipe(v.unknown(), v.transform(unquote), v.nullable(field));

export const flag: Field<boolean> = lenient((value) => typeof value === 'boolean', 'true or false');

export const text = (maxLength: number): Field<string> =>
  v.pipe(
    v.string('text'),
    v.trim(),
    v.maxLength(maxLength, `at most ${maxLength} characters long`),
  );

export const oneOf = <const Options extends readonly string[]>(
  options: Options,
): Field<Options[number]> =>
  v.pipe(
    v.unknown(),
    v.transform((value) => (typeof value === 'string' ? value.trim().toLowerCase() : value)),
    v.picklist(options, options.length > 1 ? `one of ${options.join(', ')}` : `"${options[0]}"`),
  );

export const listOf = <T>(item: Field<T>): Field<T[]> => v.array(item, 'a list');

export const starScores: Field<number[]> = v.pipe(
  listOf(whole(1, 1_000_000_000)),
  v.check(
    (scores) => scores.length === 3 && scores[0] <= scores[1] && scores[1] <= scores[2],
    'three scores in rising order',
  ),
);

const MOST_LISTED = 10;

/** An object that refuses names it does not know, and suggests the one that was probably meant. */
export function objectOf<const Entries extends v.ObjectEntries>(
  noun: string,
  entries: Entries,
): Field<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const refuseUnknown = (value: Record<string, unknown>): Record<string, unknown> => {
    const unknown = Object.keys(value).find((name) => !Object.hasOwn(entries, name));
    if (unknown === undefined) return value;
    const names = Object.keys(entries);
    const meant = closest(unknown, names);
    const choice = names.length <= MOST_LISTED ? `; choose from ${names.join(', ')}` : '';
    const suggestion = meant ? `, did you mean "${meant}"?` : choice;
    throw new Refusal(`unknown ${noun} ${quote(unknown)}${suggestion}`);
  };
  return v.pipe(
    v.custom<Record<string, unknown>>(isObject, 'an object'),
    v.transform(refuseUnknown),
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
export function readFields<T>(schema: Field<T>, data: unknown): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], input, message, kind }] = result.issues;
  const place = path
    .map(({ key }) => (typeof key === 'number' ? `entry ${key + 1}` : `"${key}"`))
    .reverse()
    .join(' of ');
  if (input === undefined) throw new Refusal(`${place} is missing`);
  // Where a list was wanted, the fault is in its contents.
  const found = kind === 'validation' && Array.isArray(input) ? `[${input.join(', ')}]` : input;
  throw new Refusal(`${place || 'the file'} must be ${message}, not ${quote(found)}`);
}
