import type { Entity } from './component';
import type { System } from './system';
import type { World } from './world';

/** For each system, what runs after each way in which it can turn out. Null is the end. */
export type Order<Name extends string> = Record<Name, Readonly<Record<string, Name | null>>>;

/** A system in a compiled schedule, linked to those that can follow it. */
export interface Step<In extends World, Name extends string> {
  readonly name: Name;
  readonly system: System<In, string>;
  readonly exits: { readonly outcome: string; readonly next: Step<In, Name> | null }[];
}

export type Schedule<In extends World, Name extends string> = ReadonlyMap<Name, Step<In, Name>>;

/**
 * Links the systems that `runs` accepts. Any other is passed over as if it were `done`, and reaching
 * `stopAt` is the end.
 */
export function compileSchedule<In extends World, Name extends string>(
  systems: Record<Name, System<In, string>>,
  order: Order<Name>,
  runs: (name: Name) => boolean,
  stopAt?: Name,
): Schedule<In, Name> {
  const names = (Object.keys(order) as Name[]).filter(runs);
  const steps = new Map(
    names.map((name): [Name, Step<In, Name>] => [name, { name, system: systems[name], exits: [] }]),
  );
  const resolve = (name: Name | null): Step<In, Name> | null =>
    name === null || name === stopAt ? null : (steps.get(name) ?? resolve(order[name].done));
  for (const { name, exits } of steps.values()) {
    for (const [outcome, next] of Object.entries(order[name])) {
      exits.push({ outcome, next: resolve(next) });
    }
  }
  return steps;
}

const NO_ENTITIES: Entity[] = [];

/** Runs one system, and returns the step that follows. */
export function runStep<In extends World, Name extends string>(
  world: In,
  { name, system, exits }: Step<In, Name>,
): Step<In, Name> | null {
  const outcome = system.run(world, system.query ? world.select(system.query) : NO_ENTITIES);
  for (const exit of exits) if (exit.outcome === outcome) return exit.next;
  throw new Error(`Nothing follows the outcome "${outcome}" of ${name}`);
}
