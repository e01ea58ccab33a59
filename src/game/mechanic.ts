import type { Component, Entity } from '../ecs/component';
import type { Resource } from '../ecs/resource';
import type { Words } from '../language/language';
import type { ActionOf, ActionType } from './actions';
import type { StreamResource } from './chance';
import type { EndReasons } from './ending';
import type { EventRules, EventType } from './events';
import type { FieldSchema } from './fields';
import type { Goal } from './goals';
import type { Cell, Channels, Grid, Size } from './grid';
import type { Group } from './groups';
import type { Level, LevelOptions } from './level';
import type { Switches } from './modes';
import type { Part, Recipe, Variant } from './parts';
import type { Refusal } from './refusal';
import type { Warning } from './warnings';
import type { GameSystem, GameWorld } from './world';

/** The rules of one special or element. Its folder in `mechanics/` also holds its `Look`. */
export interface Mechanic<Name extends string = string, Emitted extends EventType = never> {
  readonly name: Name;
  /** The first version of the file format that knows it. */
  readonly version: number;
  /** One that belongs to the board rather than to a piece, as a pipe does, has none. */
  readonly part?: Part;
  /** Those that are neither common nor its part's. */
  readonly components?: readonly Component[];
  /** It is in a game exactly when this rule is on. In a level, its `levelField` sets the rule. */
  readonly rule?: keyof Switches;
  /** What that rule holds, if not true or false. */
  readonly ruleSchema?: FieldSchema<unknown>;
  /** But for puzzles. */
  readonly inEveryLevel?: boolean;
  /** Each also needs its first system named in `schedule.ts`. */
  readonly actions?: { readonly [Type in ActionType]?: ActionRule<Type> };
  /** With it, two by two of a kind count as a run. */
  readonly countsSquares?: boolean;
  readonly special?: SpecialRule;
  /** Each also needs its place in `schedule.ts`. */
  readonly systems?: readonly GameSystem<string>[];
  readonly events: EventRules<Emitted>;
  /** What a player is told of each reason for which it can end a game. */
  readonly endings?: { readonly [Reason in keyof EndReasons]?: Words };
  readonly resources?: readonly Resource[];
  readonly streams?: readonly StreamResource[];
  readonly goal?: Goal;
  /** A level that has this field uses the mechanic, even if its layout does not. */
  readonly levelField?: LevelField;
  /** The signs of the parts that it brings onto a level's board without end. */
  supplies?(level: Level): string[];
  /** What of it would draw on chance in this level, so that a puzzle refuses it: "gulls". */
  chanceIn?(level: Level): string | undefined;
  /** How it changes the way that pieces fall in a level. Only one mechanic may. */
  channels?(level: Level): Channels;
  /** In how many moves a piece will lose the level, if it will. */
  deadline?(world: GameWorld, entity: Entity): number | undefined;
  /** Runs once, when the starting board has been laid out. */
  start?(world: GameWorld): void;
  /** Refuses a level, given as a world, in which it makes no sense. */
  checkLevel?(world: GameWorld): void;
  /** What the maker of such a level should know, although it plays. */
  warnOf?(world: GameWorld): Warning[];
  readonly bot?: BotAdvice;
}

/** One type of thing that a player can do. */
export interface ActionRule<Type extends ActionType = ActionType> {
  /** How many it names. */
  readonly cells: 0 | 1 | 2;
  /** The first version of the file format that knows it. */
  readonly version: number;
  /** Why a game without its mechanic refuses it: "can only be played in a level". */
  readonly notHere?: Words;
  /** It can be played in a game that has ended. */
  readonly followsTheEnd?: boolean;
  /** The most that a game with it can earn. */
  readonly mostStars?: number;
  /** Why it cannot be played now, on whichever cells; null if it can. */
  bar?(world: GameWorld): Refusal | null;
  /** Why it cannot be played on its cells. */
  objection?(world: GameWorld, action: ActionOf<Type>): Refusal | null;
}

export interface SpecialRule {
  /** What a group leaves behind, if this is what it earns. The latest special in the list wins. */
  madeBy(group: Group): Recipe | null;
  /** The cells that it reaches when it fires on `from`. One without an area has a system to fire it. */
  area?(world: GameWorld, special: Entity, from: Cell): Cell[];
  /** With itself, and with the specials before it in the list. */
  readonly combos: readonly Combo[];
  /** What a won level's bonus may turn a plain taffy into. */
  readonly bonus?: readonly Variant[];
  /** What keeping one on the board is worth to a bot, in points. */
  worth: number;
  /** To follow "This move": "makes a wrapped taffy". */
  readonly phrase: Words;
}

/** What two swapped taffies do together. */
export interface Combo {
  readonly name: string;
  /** What a screen reader is told of it, as a sentence. */
  readonly announce: Words;
  /** A component of each. The first combo that fits is the one. */
  readonly of: readonly [Component, Component];
  /** Roughly what it scores, for a bot that has the two near each other. */
  readonly worth: number;
  /** The two have traded places already, and are in the order of `of`. */
  plan(world: GameWorld, pair: readonly [Entity, Entity], target: Cell): ComboPlan;
}

export interface ComboPlan {
  /** Where it goes off. */
  readonly centre: Cell;
  /** What it reaches by itself, the swapped two included. */
  readonly area: readonly Cell[];
  /** The swapped specials that are used up without firing. */
  readonly spent: readonly Entity[];
  /** The special that each plain taffy in the area first becomes. */
  transform?(cell: Cell): Variant;
  /** Changes how a swapped special that is not spent will fire. */
  arm?(): void;
}

/** A field of the level file that belongs to one mechanic. */
export interface LevelField<Key extends keyof LevelOptions = keyof LevelOptions, Raw = unknown> {
  readonly key: Key;
  readonly schema: FieldSchema<Raw>;
  /** `parts` are all that there are. Undefined is as if the field were left out. */
  parse(raw: Raw, layout: Grid, parts: readonly Part[]): Level[Key];
  write(value: NonNullable<Level[Key]>, size: Size): Raw;
  /** What is left of it in mid-game, for a level that starts from there. Without this, all of it. */
  rest?(world: GameWorld): Level[Key];
}

/** How the bots and the coach think about a mechanic. None of this is a rule. */
export interface BotAdvice {
  /** What it still asks of the player, in points: about what the same effort could have scored. */
  workLeft(world: GameWorld): number;
  readonly reasons: readonly Progress[];
}

/** Something good that a move can do in a level. */
export interface Progress {
  readonly code: string;
  /** Of those that apply, a hint names the most urgent. Collecting a colour has 4. */
  readonly urgency: number;
  /** To follow "This move". */
  readonly phrase: Words;
  /** Falls when the good thing has happened. */
  measure(world: GameWorld): number;
}
