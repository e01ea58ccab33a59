import { createContext, type JSX } from 'preact';
import type { Action } from '../../game/actions';
import type { Cursor } from '../../replay/cursors';
import type { GameRecord } from '../../replay/record';
import type { Stepper } from '../../replay/stepper';
import type { BoardInput } from './board';
import type { BoardDisplay } from './board-display';

// The screens and the inspector know each other only through these interfaces.

/** What a screen offers the inspector. */
export interface InspectedBoard {
  readonly display: BoardDisplay;
  /** Whether the player can make moves on it. */
  readonly live: boolean;
  playSandbox(record: GameRecord): void;
}

/** What the inspector offers a screen. */
export interface BoardInspector {
  readonly display: BoardDisplay;
  /** The real game's. */
  readonly stepper: Stepper;
  /** That one, or a what-if's. */
  shown(): Stepper;
  /** Gives a legal move to the one that is shown. */
  submit(move: Action): void;
  /** The stepper, for a component that is to render again after each step. */
  follow(): Stepper;
  /** Leaves any what-if, changes the stepper, and shows the result. */
  act(change: (stepper: Stepper) => void): void;
  /** True while the stepper itself is moving the game on or back. */
  isActing(): boolean;
  withPicking(input: BoardInput): BoardInput;
  panel(onClose: () => void): JSX.Element;
  overlay(): JSX.Element;
}

/** What an address asks of the inspector. */
export interface Opening {
  /** So many systems into the next move. */
  readonly step?: number;
  readonly tour?: boolean;
}

export interface InspectorModule {
  inspect(cursor: Cursor, board: InspectedBoard, opening: Opening): BoardInspector;
}

export const InspectorLoader = createContext<() => Promise<InspectorModule>>(() =>
  Promise.reject(new Error('This page has no inspector')),
);
