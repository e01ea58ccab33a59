import type { ComponentName } from './components';
import type { EventType } from './events';
import type { World } from './world';

/** A system, and what the inspector says about it. A test holds the three lists true. */
export interface System<Outcome extends string = 'done'> {
  readonly about: string;
  /** The components that it looks at without changing them. */
  readonly reads: readonly ComponentName[];
  /** The components that it adds, changes or removes. */
  readonly writes: readonly ComponentName[];
  readonly emits: readonly EventType[];
  /** Does the work and says how it went. The schedule decides what follows from that. */
  run(world: World): Outcome;
}
