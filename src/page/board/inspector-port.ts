import { createContext, type JSX } from 'preact';
import type { GameRecord } from '../../replay/record';
import type { Cursor, Stepper } from '../../replay/stepper';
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
  readonly stepper: Stepper;
  /** The stepper, for a component that is to render again after each step. */
  follow(): Stepper;
  /** Changes the stepper, and shows the result. */
  act(change: (stepper: Stepper) => void): void;
  /** True while the stepper itself is moving the game on or back. */
  isActing(): boolean;
  withPicking(input: BoardInput): BoardInput;
  panel(onClose: () => void): JSX.Element;
  overlay(): JSX.Element;
}

export interface InspectorModule {
  inspect(cursor: Cursor, board: InspectedBoard): BoardInspector;
}

export const InspectorLoader = createContext<() => Promise<InspectorModule>>(() =>
  Promise.reject(new Error('This page has no inspector')),
);
