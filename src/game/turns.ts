import type { ActionOf, ActionType } from './actions';
import { CurrentAction, ExtraMoves, Moves } from './resources';
import type { GameWorld } from './world';

/** What counts against the move limit. */
export const movesSpent = (world: GameWorld): number =>
  world.read(Moves) - (world.level ? world.read(ExtraMoves) : 0);

export const movesLeft = (world: GameWorld): number =>
  (world.rules.moveLimit ?? Number.POSITIVE_INFINITY) - movesSpent(world);

/** Only a swap uses up a move, and lets the board make its own. */
export const isSwapping = (world: GameWorld): boolean => world.read(CurrentAction)?.type === 'swap';

/** The action being played, for the system that takes up its type. */
export function actionIn<Type extends ActionType>(world: GameWorld, type: Type): ActionOf<Type> {
  const action = world.read(CurrentAction);
  if (action?.type !== type) throw new Error(`No ${type} is waiting`);
  return action as ActionOf<ActionType> as ActionOf<Type>;
}
