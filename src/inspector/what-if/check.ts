import type { Entity } from '../../ecs/component';
import { cellsOf } from '../../game/actions';
import { makeSquare } from '../../game/cell-names';
import { Blasted, Falling, Ground, Kind, Position, Serial } from '../../game/components';
import { describeEvent } from '../../game/event-rules';
import type { GameEvent } from '../../game/events';
import type { Game } from '../../game/game';
import { EMPTY, isInside } from '../../game/grid';
import { KINDS } from '../../game/kinds';
import { recipeOf } from '../../game/notation';
import { pieceOf, serialOf, variantOf } from '../../game/pieces';
import { CurrentAction } from '../../game/resources';
import type { GameWorld } from '../../game/world';
import { REFUSE_EDIT } from './refusals';

/** Refuses a world that no board could show. It may still break the rules: that is what it is for. */
export function checkWorld({ world }: Game, events: readonly GameEvent[] = []): void {
  const cells = world.board.holes.length;
  const action = world.read(CurrentAction);
  if (action && cellsOf(action).some((cell) => cell >= cells))
    throw REFUSE_EDIT.noSuchCell({ cells });

  const taken = new Set<string | number>();
  for (const entity of world.entities) {
    checkLook(world, entity);
    const [row, col] = [world.get(entity, Position.row), world.get(entity, Position.col)];
    const falls = world.has(entity, Falling);
    const rows = falls ? [Math.max(row, 0), world.get(entity, Falling.toRow)] : [row];
    if (!rows.every((each) => isInside(world.board, each, col)))
      throw REFUSE_EDIT.offTheBoard({ entity });
    if (world.has(entity, Blasted) && world.get(entity, Blasted.fromCell) >= cells) {
      throw REFUSE_EDIT.noSuchCell({ cells });
    }
    const [place, serial] = [`${world.has(entity, Ground)} ${row} ${col}`, serialOf(world, entity)];
    if (taken.has(place)) throw REFUSE_EDIT.twoInACell({ cell: makeSquare(Math.max(row, 0), col) });
    if (taken.has(serial) || !world.has(entity, Serial)) throw REFUSE_EDIT.serialTaken({ serial });
    taken.add(place).add(serial);
  }
  // The panel will do this, where a throw could not be explained.
  for (const event of events) describeEvent(event);
}

function checkLook(world: GameWorld, entity: Entity): void {
  const kind = world.get(entity, Kind.value);
  if (world.has(entity, Kind) && !KINDS[kind - 1])
    throw REFUSE_EDIT.noSuchKind({ most: KINDS.length });
  const parts = world.ruleset.parts.filter(({ component }) => world.has(entity, component));
  for (const part of parts) {
    const value = variantOf(world, entity, part);
    if (!(value in part.signs))
      throw REFUSE_EDIT.noSuchVariant({
        name: part.component.name,
        value,
        values: Object.keys(part.signs),
      });
  }
  const sign = pieceOf(world, entity);
  if (sign === EMPTY) throw REFUSE_EDIT.nothingToDraw({ entity });
  try {
    recipeOf(sign);
  } catch {
    const names = [
      ...(world.has(entity, Kind) ? [Kind] : []),
      ...parts.map(({ component }) => component),
    ];
    throw REFUSE_EDIT.noSuchPiece({ names: names.map(({ name }) => name).join(' and ') });
  }
}
