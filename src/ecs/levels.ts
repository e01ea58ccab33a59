import { type EntityId, removeComponent, removeEntity } from 'bitecs';
import { afterHit } from '../rules/elements';
import type { Goal } from '../rules/level';
import { makePiece } from '../rules/notation';
import { EMPTY, type Piece } from '../rules/piece';
import { credit, type Quest, SLOT } from '../rules/quest';
import type { Setup } from '../rules/setup';
import type { Damage, TaffyAt } from './events';
import { getPiece, setPiece } from './pieces';
import { describeTaffy } from './taffies';
import { emit, type World } from './world';

// What the systems of levels share.

export const isLevel = ({ level }: Setup): boolean => level !== null;

/** For a system's `runsIn`: the levels whose layout holds such a piece. */
export const holding =
  (test: (piece: Piece) => unknown) =>
  ({ level, board }: Setup): boolean =>
    level !== null && board.pieces.some(test);

export function questOf({ state }: World): Quest {
  if (!state.quest) throw new Error('A system of levels ran outside one');
  return state.quest;
}

/** Gives an entity one hit, which removes it or leaves it weaker and no longer marked. */
export function damage(world: World, entity: EntityId): Damage {
  const before = describeTaffy(world, entity);
  const left = afterHit(getPiece(world, entity));
  if (left === EMPTY) removeEntity(world, entity);
  else {
    setPiece(world, entity, left);
    removeComponent(world, entity, world.components.Matched);
    removeComponent(world, entity, world.components.Blasted);
  }
  return { ...before, leaves: makePiece(left) };
}

/** Counts things, or points, toward a goal that still wants them. */
export function collect(world: World, goal: Goal, haul: readonly TaffyAt[] | number): void {
  const { quest } = world.state;
  const used = quest && credit(quest, SLOT[goal], typeof haul === 'number' ? haul : haul.length);
  if (!used) return;
  const cells = typeof haul === 'number' ? [] : haul.slice(0, used).map(({ cell }) => cell);
  emit(world, { type: 'collect', goal, cells, wanted: quest.wanted[SLOT[goal]] });
}
