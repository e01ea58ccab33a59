import { compileSchedule, runStep, type Schedule } from '../ecs/schedule';
import { SearchWorld } from '../ecs/search-world';
import type { Action } from '../game/actions';
import { type Refill, Refills, setChance } from '../game/chance';
import { emptyWorld, sketch } from '../game/lay-out';
import { readGrid } from '../game/pieces';
import { CurrentAction, ExtraMoves, Result } from '../game/resources';
import { chanceOf, drawsOnChance, type Ruleset, type Start } from '../game/ruleset';
import { FIRST_SYSTEM, ORDER, SYSTEMS, type SystemName } from '../game/schedule';
import { type Setup, seedWorld } from '../game/setup';
import { movesLeft } from '../game/turns';
import type { GameWorld } from '../game/world';

// The bots run the game's own systems, on the search store. They only choose how far to run them.

type GameSchedule = Schedule<GameWorld, SystemName>;

function compileSchedules(
  ruleset: Ruleset,
): Record<'firstWave' | 'glance' | 'rollout', GameSchedule> {
  const compile = (runs: (name: SystemName) => boolean, stopAt?: SystemName): GameSchedule =>
    compileSchedule<GameWorld, SystemName>(
      SYSTEMS,
      ORDER,
      (name) => ruleset.schedule.has(name) && runs(name),
      stopAt,
    );
  const isCertain = (name: SystemName): boolean => !drawsOnChance(ruleset, SYSTEMS[name]);
  return {
    firstWave: compile(isCertain, 'gravity'),
    // Without new taffies the gaps stay empty, so no one can tell what would slide either.
    glance: compile((name) => name !== 'slide' && isCertain(name), 'bonus'),
    // A level's bonus, or its search for a shuffle, would cost as much as a hundred rollouts.
    rollout: compile(() => true, ruleset.isLevel ? 'bonus' : undefined),
  };
}

const schedules = new WeakMap<Ruleset, ReturnType<typeof compileSchedules>>();

function runFrom(world: GameWorld, schedule: GameSchedule, first: SystemName): void {
  for (let step = schedule.get(first) ?? null; step; ) step = runStep(world, step);
}

function play(world: GameWorld, schedule: GameSchedule, action: Action): void {
  world.write(CurrentAction, action);
  runFrom(world, schedule, FIRST_SYSTEM[action.type]);
}

/** All that a player can see of a game, in a form that can be sent to a worker. */
export interface Observation extends Start {
  /** By name. The game's chance is not among them. */
  readonly resources: Readonly<Record<string, unknown>>;
}

export function observe(world: GameWorld): Observation {
  const { rules, level, ruleset } = world;
  const hidden = chanceOf(ruleset);
  const seen = ruleset.resources.filter((resource) => !hidden.includes(resource));
  const resources = Object.fromEntries(seen.map((each) => [each.name, world.read(each)]));
  return { rules, level, board: readGrid(world), resources };
}

/**
 * A position, and the ways of looking ahead from it. Its world holds none of the game's chance, so a
 * bot cannot know what will fall. Each look reuses one copy, which is good until the next look.
 */
export class LookAhead {
  private readonly schedules;
  private ahead: LookAhead | null = null;

  private constructor(readonly world: GameWorld<SearchWorld>) {
    this.schedules = schedules.get(world.ruleset) ?? compileSchedules(world.ruleset);
    schedules.set(world.ruleset, this.schedules);
  }

  static from(observation: Observation): LookAhead {
    const world = sketch(observation);
    for (const resource of world.ruleset.resources) {
      if (resource.name in observation.resources) {
        world.write(resource, observation.resources[resource.name]);
      }
    }
    return new LookAhead(world);
  }

  /** A position of its own, as `source` stands. */
  static copyOf(source: GameWorld<SearchWorld>): LookAhead {
    return new LookAhead(emptyWorld(SearchWorld, source, source.ruleset)).follow(source);
  }

  get movesLeft(): number {
    return movesLeft(this.world);
  }

  /** Goes to where a game stands, leaving its chance behind. */
  follow(game: GameWorld<SearchWorld>): this {
    const { world } = this;
    world.copy(game);
    world.board.copy(game.board);
    world.write(Refills, null);
    for (const source of world.ruleset.streams) world.write(source, null);
    return this;
  }

  /** After a move's first wave has been cleared, with its gaps. */
  firstWave(action: Action): LookAhead {
    const after = this.copy();
    play(after.world, this.schedules.firstWave, action);
    return after;
  }

  /** After as much of a move as is certain. */
  glance(action: Action): LookAhead {
    const after = this.copy();
    play(after.world, this.schedules.glance, action);
    return after;
  }

  /** After a whole move of a puzzle, all of which is certain. */
  play(action: Action): LookAhead {
    const after = this.copy();
    play(after.world, after.world.ruleset.schedule, action);
    return after;
  }

  /** After a whole move, with imagined refills, and with `key` for the rest of its chance. */
  rollOut(action: Action, refills: readonly Refill[], key: number): LookAhead {
    const after = this.copy();
    setChance(after.world, refills, () => key);
    play(after.world, this.schedules.rollout, action);
    return after;
  }

  private copy(): LookAhead {
    this.ahead ??= LookAhead.copyOf(this.world);
    const { world } = this.ahead;
    world.copy(this.world);
    world.board.copy(this.world.board);
    return this.ahead;
  }
}

/** A real game on the search store: move for move what `Game` does, several times faster. */
export class BotGame {
  readonly world: GameWorld<SearchWorld>;
  private readonly seen: LookAhead;

  constructor(setup: Setup) {
    this.world = sketch(setup);
    seedWorld(this.world, setup);
    runFrom(this.world, this.world.ruleset.schedule, 'outcome');
    this.seen = LookAhead.copyOf(this.world);
  }

  /** What a bot is allowed to know. */
  get position(): LookAhead {
    return this.seen.follow(this.world);
  }

  play(action: Action): void {
    play(this.world, this.world.ruleset.schedule, action);
  }

  /** Lets a level that ran out of moves go on, as if it had had so many more from the start. */
  extend(moves: number): void {
    const { world } = this;
    world.write(Result, null);
    world.write(ExtraMoves, world.read(ExtraMoves) + moves);
    runFrom(world, world.ruleset.schedule, 'outcome');
  }
}
