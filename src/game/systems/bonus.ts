import type { Entity } from '../../ecs/component';
import { Not, query } from '../../ecs/query';
import { cellOf, sortByCell } from '../board';
import { BonusStream, drawFrom } from '../chance';
import { Blasted, Clearable, Position, Special } from '../components';
import { strike } from '../firing';
import { goalsMet } from '../goals';
import { attach, piecesAt } from '../pieces';
import { BonusMoves, CurrentAction, ExtraMoves, Moves, Wanted, Wave } from '../resources';
import { movesLeft } from '../turns';
import type { GameSystem, GameWorld } from '../world';

const PLAIN_TAFFIES = query(Clearable, Not(Special));

/** Each run fires once, and waves follow as they follow a move. The spare moves run out, so it ends. */
export const bonus: GameSystem<'done' | 'fired'> = {
  about: 'Once the goals are met, sets off the specials left, then a new one for each spare move.',
  query: query(Special, Clearable),
  reads: [Position, Wanted, Moves, ExtraMoves],
  writes: [Special, Blasted, BonusMoves, BonusStream, CurrentAction, Wave],
  emits: ['bonus'],
  runsIn: ({ isLevel }) => isLevel,
  run(world, specials) {
    if (!goalsMet(world)) return 'done';
    const firing = sortByCell(world, specials);
    const isFirst = world.read(BonusMoves) === null;
    if (isFirst) world.write(BonusMoves, 0);
    if (!isFirst || firing.length === 0) {
      const made = spendMove(world);
      if (!made) return 'done';
      firing.unshift(made);
    }

    world.write(CurrentAction, null);
    world.write(Wave, 1);
    for (const special of firing) strike(world, special, cellOf(world, special));
    world.events?.push({
      type: 'bonus',
      bonusMoves: world.read(BonusMoves) ?? 0,
      taffies: piecesAt(world, firing),
    });
    return 'fired';
  },
};

/** Turns a spare move and a random plain taffy into a special, if there is one of each. */
function spendMove(world: GameWorld): Entity | null {
  const used = world.read(BonusMoves) ?? 0;
  const plain = sortByCell(world, world.select(PLAIN_TAFFIES));
  if (used >= movesLeft(world) || plain.length === 0) return null;

  world.write(BonusMoves, used + 1);
  const taffy = plain[drawFrom(world, BonusStream, plain.length)];
  const choices = world.ruleset.specials.flatMap(({ rule }) => rule.bonus ?? []);
  attach(world, taffy, choices[drawFrom(world, BonusStream, choices.length)]);
  return taffy;
}
