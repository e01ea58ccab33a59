import type { Resource } from '../ecs/resource';
import { compileSchedule, type Schedule } from '../ecs/schedule';
import type { Schema } from '../ecs/world';
import { BonusStream, Refilled, Refills, ShuffleStream, type StreamResource } from './chance';
import * as core from './components';
import { type Channels, type Grid, PLAIN_CHANNELS } from './grid';
import type { Level } from './level';
import type { Combo, Mechanic, SpecialRule } from './mechanic';
import { MECHANICS, type MechanicName } from './mechanics';
import type { Rules } from './modes';
import { recipeOf } from './notation';
import { HOLE_PART, isSupplied, type Part } from './parts';
import * as shared from './resources';
import { ORDER, SYSTEMS, type SystemName } from './schedule';
import type { GameSystem, GameWorld } from './world';

/** All that a player can see of how a game starts. */
export interface Start {
  readonly rules: Rules;
  readonly level: Level | null;
  readonly board: Grid;
}

/** The mechanics that a game uses, and what follows from them. It pays nothing for the others. */
export interface Ruleset extends Schema {
  readonly isLevel: boolean;
  readonly isPuzzle: boolean;
  readonly mechanics: readonly Mechanic<MechanicName>[];
  readonly parts: readonly Part[];
  /** From the weakest to the strongest. */
  readonly specials: readonly { readonly part: Part; readonly rule: SpecialRule }[];
  readonly combos: readonly Combo[];
  readonly streams: readonly StreamResource[];
  readonly schedule: Schedule<GameWorld, SystemName>;
}

export const chanceOf = ({ streams }: Pick<Ruleset, 'streams'>): Resource[] => [
  Refills,
  ...streams,
];

export function drawsOnChance(
  ruleset: Pick<Ruleset, 'streams'>,
  { reads = [], writes = [] }: GameSystem<string>,
): boolean {
  return chanceOf(ruleset).some((source) => reads.includes(source) || writes.includes(source));
}

export function mechanicsIn({ pieces, ground = [] }: Grid): Mechanic<MechanicName>[] {
  const parts = new Set<Part>();
  for (const piece of new Set(pieces.concat(ground))) {
    for (const { part } of recipeOf(piece).variants) parts.add(part);
  }
  return MECHANICS.filter(({ part }) => part && parts.has(part));
}

export function mechanicsOf({ rules, level }: Omit<Start, 'board'>): Mechanic<MechanicName>[] {
  // Outside a level there are only specials, and those only where the rules allow them.
  const laidOut = level ? mechanicsIn(level.layout) : [];
  return MECHANICS.filter((mechanic) =>
    mechanic.rule
      ? rules[mechanic.rule]
      : laidOut.includes(mechanic) ||
        (mechanic.inEveryLevel && level && !level.puzzle) ||
        (mechanic.special && rules.specials) ||
        (mechanic.levelField && level?.[mechanic.levelField.key]) ||
        (mechanic.part && isSupplied(MECHANICS, level, mechanic.part)),
  );
}

export const channelsOf = (mechanics: readonly Mechanic[], level: Level | null): Channels =>
  (level && mechanics.find(({ channels }) => channels)?.channels?.(level)) ?? PLAIN_CHANNELS;

/** The lowest version of the file format that can hold the start of a game. */
export const versionOf = (start: Start): number =>
  Math.max(
    start.level?.puzzle ? 2 : 1,
    ...mechanicsOf(start).flatMap(({ version, goal }) => [
      version,
      (goal && start.level?.goals[goal.name] && goal.version) || 1,
    ]),
  );

/** Games share their rulesets: a level or rules seen before find theirs at once, and others by their mechanics' names. */
const seen = new WeakMap<Level | Rules, Ruleset>();
const compiled = new Map<string, Ruleset>();

export function rulesetOf(start: Start): Ruleset {
  const known = seen.get(start.level ?? start.rules);
  if (known) return known;
  const [mechanics, isLevel] = [mechanicsOf(start), start.level !== null];
  const isPuzzle = Boolean(start.level?.puzzle);
  const key = `${isLevel} ${isPuzzle} ${mechanics.map(({ name }) => name)}`;
  const ruleset = compiled.get(key) ?? compileRuleset(mechanics, isLevel, isPuzzle);
  compiled.set(key, ruleset);
  seen.set(start.level ?? start.rules, ruleset);
  return ruleset;
}

function compileRuleset(
  mechanics: readonly Mechanic<MechanicName>[],
  isLevel: boolean,
  isPuzzle: boolean,
): Ruleset {
  const inLevel = <T>(...items: T[]): T[] => (isLevel ? items : []);
  const parts = [...inLevel(HOLE_PART), ...mechanics.flatMap(({ part }) => part ?? [])];
  const specials = mechanics.flatMap(({ part, special }) =>
    part && special ? { part, rule: special } : [],
  );
  const streams = [
    ShuffleStream,
    ...inLevel(BonusStream),
    ...mechanics.flatMap((mechanic) => mechanic.streams ?? []),
  ];
  const components = new Set([
    ...[core.Serial, core.Position, core.Kind, core.Loose, core.Clearable, core.Special],
    ...parts.flatMap((part) => [part.component, ...(part.adds ?? [])]),
    ...mechanics.flatMap((mechanic) => mechanic.components ?? []),
    ...[core.Matched, core.Blasted, core.Spent, core.Falling],
  ]);
  const resources = [
    ...[shared.CurrentAction, shared.Moves, shared.Wave, shared.Score, shared.Result],
    ...[shared.Groups, shared.NextSerial, shared.Entering, shared.Wanted, shared.BonusMoves],
    ...inLevel(shared.ExtraMoves),
    ...mechanics.flatMap((mechanic) => mechanic.resources ?? []),
    ...[Refills, Refilled, ...streams],
  ];

  function runs(name: SystemName): boolean {
    const system: GameSystem<string> = SYSTEMS[name];
    if (isPuzzle && drawsOnChance({ streams }, system)) return false;
    const owner = MECHANICS.find(({ systems }) => systems?.includes(system));
    return owner
      ? mechanics.includes(owner)
      : (system.runsIn?.({ parts, isLevel, isPuzzle, mechanics }) ?? true);
  }

  return {
    isLevel,
    isPuzzle,
    mechanics,
    parts,
    specials,
    combos: specials.flatMap(({ rule }) => rule.combos),
    streams,
    components: [...components],
    resources,
    schedule: compileSchedule<GameWorld, SystemName>(SYSTEMS, ORDER, runs),
  };
}
