import type { Setup } from '../rules/setup';
import type { ComponentName } from './components';
import type { EventType } from './events';
import type { World } from './world';

/** A system, and what the inspector says about it. A test holds the three lists true. */
export interface System<Outcome extends string = 'done'> {
  readonly about: string;
  /** The components that it looks at. */
  readonly reads: readonly ComponentName[];
  /** The components that it adds, changes or removes. */
  readonly writes: readonly ComponentName[];
  readonly emits: readonly EventType[];
  /** The games that have a use for it, if not all do. The others pass over it, as if it were `done`. */
  runsIn?(setup: Setup): boolean;
  /** Does the work and says how it went. The schedule decides what follows from that. */
  run(world: World): Outcome;
}
