import type { Sound, SoundName } from '../audio/sounds';
import type { ActionType } from '../game/actions';
import type { EventOf, EventType, PieceAt } from '../game/events';
import type { BoardShape, Cell, Piece } from '../game/grid';
import type { TaffyKind } from '../game/kinds';
import type { Level } from '../game/level';
import type { Words } from '../language/language';
import type { FieldDrawing } from './drawing';
import type { Animator } from './motion/animator';
import type { Colour } from './palette';
import type { Point, Pose } from './pose';
import type { Painter } from './stage/painter';
import type { Model, Sheet } from './stage/sheet';
import type { Shape } from './stage/solids';

// A look is all that a player sees, hears and reads of a mechanic. It is a module apart from the
// rules, so that workers and the command line never load three.js.

/** Animates the events that one system emitted, and returns when the next clip may begin. */
export type Clip<Type extends EventType> = (
  animator: Animator,
  events: readonly EventOf<Type>[],
  time: number,
) => number;

export interface EventClip<Type extends EventType> {
  readonly play: Clip<Type>;
  /** With reduced motion, a fade and this sound take the clip's place. */
  sound?(event: EventOf<Type>): Sound | SoundName | undefined;
  /** It is part of the board's settling, so the next wave waits for it, but it need not wait for others. */
  readonly settles?: boolean;
}

export type Clips<Types extends EventType> = { readonly [Type in Types]: EventClip<Type> };

/** A model that stands still, and is no piece. */
export interface Prop extends Point {
  readonly model: Model;
  readonly roll?: number;
}

/** Something that is built into a level's board at one cell, as the mouth of a pipe is. */
export interface Fixture {
  readonly cell: Cell;
  /** Added to the cell's accessible name. */
  readonly name: Words;
  /** For a player who touches that cell. */
  readonly advice: Words;
  readonly props: readonly Prop[];
}

/** An action of a mechanic's, as a player is offered it. */
export interface Tool {
  readonly type: ActionType;
  readonly name: Words;
  /** What it does, in a few words. */
  readonly effect: Words;
  /** What to do once it has been picked up; or for one that follows the end, what it gives. */
  readonly prompt: Words;
  readonly model: Model;
  /** The total of stars on the Boardwalk that unlocks it for good. */
  readonly stars: number;
  /** What a player is told when it is new. */
  readonly lesson: Words;
}

/** One sentence for a newcomer, by the type of event that shows what it says. */
export type Lessons = { readonly [Type in EventType]?: Words };

/** An entry in "How to play". A slash divides the rows of `pieces`. */
export interface Help {
  readonly name: Words;
  readonly effect: Words;
  readonly pieces: string;
  readonly result?: Piece;
  /** Drawn with `pieces`, which then are one row. */
  readonly props?: readonly Prop[];
}

export interface ElementLook<Emitted extends EventType = never> {
  readonly sheets: readonly Sheet[];
  /** What one variant of its part is drawn with. */
  modelsOf?(variant: number, kind: TaffyKind): readonly Model[];
  readonly tools?: readonly Tool[];
  fixturesOf?(level: Level): Fixture[];
  /** For one with a field in the level file that is more than a switch. */
  readonly drawing?: FieldDrawing;
  /** For a special: one for each combo of its rules, by name. */
  readonly combos?: Readonly<Record<string, ComboLook>>;
  readonly clips: Clips<Emitted>;
  /** All that its clips play, so that they can be got ready. */
  readonly sounds: readonly Sound[];
  /** For a blocker: what flies off when it is hit. */
  debris?(variant: number): { readonly colour: Colour; readonly sound: Sound };
  /** For a player who touches it. */
  readonly advice?: Words;
  /** On the goal card of any level that has it. */
  readonly warning?: Words;
  /** One with tools is explained by those. */
  readonly help?: Help;
  readonly lessons?: Lessons;
  readonly goal?: GoalLook;
}

export interface GoalLook {
  /** Several pieces are shown in a heap, with the last in front. Where any colour counts, it has several. */
  readonly icon?: { readonly pieces: readonly Piece[] } | { readonly url: string };
  /** "3 cherries". */
  amount(values: { count: number }): string;
  /** "Bring down 3 cherries". */
  task(values: { count: number }): string;
  /** Shown on the tray while the goal is open: an SVG path in cells, and a CSS colour. */
  readonly rimMarks?: { path(shape: BoardShape): string; readonly colour: string };
}

export interface SpecialLook {
  /** Draws the whole taffy. */
  paint(painter: Painter, piece: Piece, pose: Pose): void;
  /** The meshes that it has besides the taffy's. */
  readonly shapes: readonly Shape[];
  /** Shows it going off, and returns when its last victim is hit. */
  fire(animator: Animator, blast: EventOf<'blast'>, time: number): number;
  readonly sound: Sound | SoundName;
  readonly help: Help;
  readonly lessons: Lessons;
  readonly goal: GoalLook;
  /** One for each combo of its rules, by name. */
  readonly combos: Readonly<Record<string, ComboLook>>;
}

export interface ComboScene {
  readonly at: Point;
  /** The taffy that stands there, and its colour. */
  readonly core: PieceAt;
  readonly tint: Colour;
  readonly taffies: readonly PieceAt[];
}

export interface ComboLook {
  /** Without one, it goes off with less ado. */
  readonly title?: Words;
  readonly help?: { readonly effect: Words; readonly pair: readonly [Piece, Piece] };
  /** What a player is told when it can be made for the first time. */
  readonly lesson: Words;
  /** Returns when the next clip may begin. */
  fire(animator: Animator, scene: ComboScene, time: number): number;
}
