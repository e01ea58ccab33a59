import { BitecsWorld } from '../ecs/bitecs-world';
import type { Step } from '../ecs/schedule';
import { runStep } from '../ecs/schedule';
import { restoreSnapshot, type Snapshot, takeSnapshot } from '../ecs/snapshot';
import { objectionTo } from './action-rules';
import type { Action } from './actions';
import { addToBoard } from './board';
import type { GameEvent } from './events';
import { emptyWorld, layOut } from './lay-out';
import type { Refusal } from './refusal';
import { REFUSE } from './refusals';
import { CurrentAction } from './resources';
import type { Ruleset } from './ruleset';
import { FIRST_SYSTEM, type SystemName } from './schedule';
import { type Setup, seedWorld } from './setup';
import type { GameWorld } from './world';

/** A game frozen between any two systems. */
export interface GameSnapshot extends Snapshot {
  readonly next: SystemName | null;
}

/** A game on bitecs, and where in its schedule it stands. */
export class Game {
  private upcoming: Step<GameWorld, SystemName> | null = null;

  private constructor(
    readonly setup: Setup,
    readonly world: GameWorld<BitecsWorld>,
    next: SystemName | null,
  ) {
    this.goTo(next);
  }

  /** The system that runs next; null while the game waits for an action. */
  get next(): SystemName | null {
    return this.upcoming?.name ?? null;
  }

  /** A game with its starting board laid out. Settling it judges that board. */
  static start(setup: Setup): Game {
    const world = layOut(BitecsWorld, setup);
    seedWorld(world, setup);
    return new Game(setup, world, 'outcome');
  }

  static restore(setup: Setup, snapshot: GameSnapshot): Game {
    const world = emptyWorld(BitecsWorld, setup, snapshot.schema as Ruleset);
    restoreSnapshot(world, snapshot);
    for (const entity of world.entities) addToBoard(world, entity);
    return new Game(setup, world, snapshot.next);
  }

  snapshot(): GameSnapshot {
    return Object.assign(takeSnapshot(this.world), { next: this.next });
  }

  /** Why an action cannot be played; null if it can. */
  objectionTo(action: Action): Refusal | null {
    return this.next ? REFUSE.inMidMove() : objectionTo(this.world, action);
  }

  /** Hands an action to its first system, without running anything yet. */
  submit(action: Action): void {
    const objection = this.objectionTo(action);
    if (objection) throw objection;
    this.world.write(CurrentAction, action);
    this.goTo(FIRST_SYSTEM[action.type]);
  }

  /** Runs exactly one system, and adds what it reports to `events`. */
  step(events: GameEvent[] = []): GameEvent[] {
    const { world, upcoming } = this;
    if (!upcoming) throw new Error('The game is waiting for an action');
    world.events = events;
    this.upcoming = runStep<GameWorld, SystemName>(world, upcoming);
    return events;
  }

  /** Steps until the game waits for an action. */
  settle(): GameEvent[] {
    return this.advance(Infinity);
  }

  play(action: Action): GameEvent[] {
    this.submit(action);
    return this.settle();
  }

  /** Runs at most so many systems, for callers that must pause within a move. */
  advance(steps: number): GameEvent[] {
    const events: GameEvent[] = [];
    for (let left = steps; left > 0 && this.upcoming; left--) this.step(events);
    return events;
  }

  private goTo(name: SystemName | null): void {
    this.upcoming = (name && this.world.ruleset.schedule.get(name)) ?? null;
  }
}
