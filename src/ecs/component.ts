/** An entity is only a number. Numbers count from 1, and are used again as soon as they are free. */
export type Entity = number;

export const NO_ENTITY: Entity = 0;

/** One whole number that a component holds for each of its entities. */
export interface Field {
  readonly name: string;
  /** Which of a world's arrays holds it. */
  readonly slot: number;
}

/** A component describes data and holds none: each world keeps its own, so two games never collide. */
export interface Component {
  readonly id: number;
  /** What bitecs knows it by. Its code is quicker when all such objects are of one shape. */
  readonly key: object;
  readonly name: string;
  readonly about: string;
  /** A component without any is a tag. */
  readonly fields: readonly Field[];
}

const defined = { components: 0, fields: 0 };

/** How many a world must have room for. */
export const definedSoFar: Readonly<typeof defined> = defined;

/** Defines a component. Its fields become its properties, as in `world.get(taffy, Position.row)`. */
export function component<const Name extends string = never>(
  name: string,
  about: string,
  fieldNames: readonly Name[] = [],
): Component & Readonly<Record<Name, Field>> {
  const fields = fieldNames.map((field): Field => ({ name: field, slot: defined.fields++ }));
  const byName = Object.fromEntries(fields.map((field) => [field.name, field]));
  return {
    id: defined.components++,
    key: {},
    name,
    about,
    fields,
    ...(byName as Record<Name, Field>),
  };
}
