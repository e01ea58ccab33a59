import type { Component, Entity } from './component';
import type { Query } from './query';
import type { Resource } from './resource';
import type { World } from './world';

export type Access = Component | Resource;

/** One rule. The inspector shows what it declares, and a test holds those declarations true. */
export interface System<In extends World, Outcome extends string> {
  readonly about: string;
  /** The entities that it is handed. */
  readonly query?: Query;
  /** What it looks at, besides its query and what it writes. */
  readonly reads?: readonly Access[];
  /** The resources that it replaces, and the components that it adds, changes or removes. */
  readonly writes?: readonly Access[];
  /** Whether it makes entities, and whether it destroys any. */
  readonly creates?: true;
  readonly destroys?: true;
  /** Does the work and says how it went. The schedule decides what follows from that. */
  run(world: In, entities: Entity[]): Outcome;
}
