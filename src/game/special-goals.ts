import type { Component } from '../ecs/component';
import { query } from '../ecs/query';
import type { Words } from '../language/language';
import { type Goal, wantedOf } from './goals';
import type { Mechanic } from './mechanic';

/** The share of the work that is done once the special stands on the board. */
const MADE = 0.7;

/** The goal of setting off so many of one special, and what that asks of a bot at `cost` points each. */
export function settingOff(
  names: Pick<Goal, 'name' | 'noun'>,
  component: Component,
  { phrase, cost }: { phrase: Words; cost: number },
): Pick<Mechanic, 'goal' | 'bot'> {
  const goal: Goal = {
    ...names,
    most: 9999,
    version: 2,
    counts: (world, entity) => world.has(entity, component),
  };
  const standing = query(component);
  return {
    goal,
    bot: {
      workLeft(world) {
        const wanted = wantedOf(world, goal);
        return wanted && cost * (wanted - MADE * Math.min(wanted, world.select(standing).length));
      },
      reasons: [
        {
          code: `setsOff ${names.name}`,
          urgency: 6,
          phrase,
          measure: (world) => wantedOf(world, goal),
        },
      ],
    },
  };
}
