import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Action } from '../../game/actions';
import type { Tool } from '../../view/look';

/** What the play screen knows of whoever gives lessons on it. */
export interface Guide {
  /** The one on show, and the tool that it wants picked up. */
  readonly lesson: ReadonlySignal<{ readonly tool?: Tool } | null>;
  /** The lesson for a screen reader, which cannot see the hand; empty without one. */
  describe(): string;
  /** The board is at rest, so a lesson may begin. */
  standBy(): void;
  /** Whether the lesson has dealt with an action, which then is not played. */
  intercepts(action: Action): boolean;
  /** The player does not want this lesson. */
  skip(): void;
  /** The position has passed, so the lesson waits for another chance. */
  clear(): void;
  view(): ComponentChildren;
}
