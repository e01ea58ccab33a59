import type { Component } from '../../ecs/component';
import type { Resource } from '../../ecs/resource';
import { type EntityData, resourceIn, type Snapshot } from '../../ecs/snapshot';
import { Kind } from '../../game/components';
import type { EventType, GameEvent } from '../../game/events';
import { closest } from '../../game/fields';
import { KINDS } from '../../game/kinds';
import { quote, refusals } from '../../game/refusal';
import type { Ruleset } from '../../game/ruleset';
import { SYSTEMS } from '../../game/schedule';
import { numbersIn } from '../what-if/edits';
import { placeOfEntity } from '../wording';

/** What a term is tested on. */
export interface Subject {
  readonly snapshot: Snapshot;
  readonly entity?: EntityData;
  readonly event?: GameEvent;
}

export interface Term {
  readonly about: 'entity' | 'event' | 'resource';
  test(subject: Subject): boolean;
}

/** Commas part its clauses, which must all hold. Bars part a clause's terms, of which one must. */
export type Condition = readonly (readonly Term[])[];

const REFUSE = refusals({
  unreadable: ({ text }: { text: string }) =>
    `${quote(text)} is not a term like Special, !Matched or Kind.value = 2. Join terms with , for “and” and | for “or”`,
  unknown: ({ text, meant }: { text: string; meant?: string }) =>
    `this game has no component, resource or event ${quote(text)}${meant ? `; did you mean ${meant}?` : ''}`,
  noSuchField: ({ name, fields }: { name: string; fields: string[] }) =>
    fields.length > 0
      ? `${name} has ${fields.map((field) => `${name}.${field}`).join(' and ')}`
      : `${name} has no number to compare`,
  notANumber: ({ text }: { text: string }) => `${quote(text)} is not a number`,
});

export const eventTypesOf = ({ schedule, isLevel }: Ruleset): EventType[] =>
  [...new Set([...schedule.keys()].flatMap((name) => SYSTEMS[name].emits ?? []))].filter(
    (type) => isLevel || type !== 'collect',
  );

const COLOURS: readonly string[] = KINDS.map(({ colour }) => colour);

export const namesIn = (ruleset: Ruleset): string[] => [
  ...[...ruleset.components, ...ruleset.resources].map(({ name }) => name),
  ...eventTypesOf(ruleset),
  ...COLOURS,
];

const OPERATORS: Record<string, (a: number | string, b: number | string) => boolean> = {
  '=': (a, b) => a === b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

const TERM = /^(!?)\s*(#?\w+)(?:\.(\w+))?(?:\s*(<=|>=|!=|==?|<|>)\s*([\w -]+))?$/;

/** A term taken apart: `name.field operator value`. */
type Parts = Record<'name', string> & Partial<Record<'field' | 'operator' | 'value', string>>;

/** `snapshot` tells which numbers each resource has. */
export const parseCondition = (text: string, snapshot: Snapshot): Condition =>
  text
    .split(',')
    .filter((clause) => clause.trim())
    .map((clause) => clause.split('|').map((term) => parseTerm(term.trim(), snapshot)));

function parseTerm(text: string, snapshot: Snapshot): Term {
  const [, not, name, field, operator, value] = TERM.exec(text) ?? [];
  if (!name) throw REFUSE.unreadable({ text });
  const term = termFor({ name, field, operator, value }, snapshot);
  return not ? { ...term, test: (subject) => !term.test(subject) } : term;
}

function termFor(parts: Parts, snapshot: Snapshot): Term {
  const ruleset = snapshot.schema as Ruleset;
  const names = namesIn(ruleset);
  // `score` is an event and `Score` a resource, so case is forgiven only where it decides nothing.
  const lower = parts.name.toLowerCase();
  const name = names.includes(parts.name)
    ? parts.name
    : (names.find((each) => each.toLowerCase() === lower) ?? lower);
  const component = ruleset.components.find((each) => each.name === name);
  const resource = ruleset.resources.find((each) => each.name === name);
  if (component) return componentTerm(component, parts);
  if (resource) return resourceTerm(resource, parts, snapshot);
  if (COLOURS.includes(name)) return componentTerm(Kind, { name, operator: '=', value: name });
  if (names.includes(name)) return eventTerm(name, parts);
  if (!/^(#\d+|[a-z]\d+)$/.test(name))
    throw REFUSE.unknown({ text: parts.name, meant: closest(name, names) });
  if (parts.field || parts.operator) throw REFUSE.noSuchField({ name, fields: [] });
  return {
    about: 'entity',
    test: ({ entity }) =>
      Boolean(entity && [`#${entity.id}`, placeOfEntity(entity)].includes(name)),
  };
}

/** Without an operator, any value but 0 will do. */
function comparison({
  operator = '!=',
  value = '0',
}: Parts): (actual: number | undefined) => boolean {
  const colour = COLOURS.indexOf(value.toLowerCase()) + 1;
  const wanted = colour || Number(value);
  if (Number.isNaN(wanted)) throw REFUSE.notANumber({ text: value });
  return (actual) => actual !== undefined && OPERATORS[operator](actual, wanted);
}

function fieldAmong(fields: string[], name: string, asked: string | undefined): string {
  const field =
    asked === undefined && fields.length === 1
      ? fields[0]
      : fields.find((each) => each.toLowerCase() === asked?.toLowerCase());
  if (field === undefined) throw REFUSE.noSuchField({ name, fields: fields.filter(Boolean) });
  return field;
}

function componentTerm({ name, fields }: Component, parts: Parts): Term {
  if (!parts.field && !parts.operator)
    return { about: 'entity', test: ({ entity }) => Boolean(entity?.components[name]) };
  const field = fieldAmong(
    fields.map((each) => each.name),
    name,
    parts.field,
  );
  const fits = comparison(parts);
  return { about: 'entity', test: ({ entity }) => fits(entity?.components[name]?.[field]) };
}

function resourceTerm(resource: Resource, parts: Parts, now: Snapshot): Term {
  const numbersOf = (snapshot: Snapshot): Map<string, number> =>
    new Map(numbersIn(resourceIn(snapshot, resource)));
  if (!parts.field && !parts.operator) {
    return {
      about: 'resource',
      test: ({ snapshot }) => [resourceIn(snapshot, resource)].flat().some(Boolean),
    };
  }
  // One that is null now may hold any numbers later.
  const key =
    resourceIn(now, resource) === null
      ? (parts.field ?? '')
      : fieldAmong([...numbersOf(now).keys()], resource.name, parts.field);
  const fits = comparison(parts);
  return { about: 'resource', test: ({ snapshot }) => fits(numbersOf(snapshot).get(key)) };
}

/** An event's fields are not declared anywhere, so any is accepted. A list counts as its length. */
function eventTerm(type: string, { field, operator, value = '' }: Parts): Term {
  if (operator && !field) throw REFUSE.unreadable({ text: `${type} ${operator} ${value}` });
  function test({ event }: Subject): boolean {
    if (event?.type !== type) return false;
    const found: unknown = field && (event as unknown as Record<string, unknown>)[field];
    const actual = Array.isArray(found) ? found.length : found;
    if (!operator) return !field || Boolean(actual);
    if (typeof actual === 'number') return OPERATORS[operator](actual, Number(value));
    return typeof actual === 'string' && OPERATORS[operator](actual, value);
  }
  return { about: 'event', test };
}
