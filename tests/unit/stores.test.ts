import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BotGame } from '../../src/bot/look-ahead';
import { BitecsWorld } from '../../src/ecs/bitecs-world';
import { Not, Or, query } from '../../src/ecs/query';
import { SearchWorld } from '../../src/ecs/search-world';
import { Kind, Loose, Matched, Position } from '../../src/game/components';
import { Game } from '../../src/game/game';
import { serialOf } from '../../src/game/pieces';
import { SYSTEMS } from '../../src/game/schedule';
import { anyLevelSetup } from './any-level';
import { anyModeSetup, anyPicks, pickAction } from './helpers';

const EVERYTHING = query(Position);

/** All that a world holds, by serial number, since the stores number their entities differently. */
function contentsOf(world) {
  const { components, resources } = world.ruleset;
  const pieces = world.select(EVERYTHING).map((entity) =>
    components
      .filter((component) => world.has(entity, component))
      .map(({ name, fields }) => `${name}(${fields.map((field) => world.get(entity, field))})`)
      .join(' '),
  );
  const serials = (layer) => Array.from(layer, (entity) => entity && serialOf(world, entity));
  const { occupants, ground, kinds } = world.board;
  return JSON.stringify([
    pieces.sort(),
    [serials(occupants), serials(ground), [...kinds]],
    resources.map((resource) => world.read(resource)),
  ]);
}

/** Plays the picks on both stores, and returns what happened in them. */
function compare(setup, picks, seen) {
  const [game, twin] = [Game.start(setup), new BotGame(setup)];
  const check = (events) => {
    expect(contentsOf(twin.world)).toBe(contentsOf(game.world));
    for (const { type, name, reason } of events) seen.add(type).add(name).add(reason);
  };
  check(game.settle());
  for (const pick of picks) {
    const move = pickAction(game.world, pick);
    if (!move) break;
    twin.play(move);
    check(game.play(move));
  }
}

describe('bitecs and the search store hold the same after every move', () => {
  test('in every mode', () => {
    const seen = new Set();
    const limits = fc.constantFrom({}, { moveLimit: 9 }, { target: 400 });
    fc.assert(
      fc.property(anyModeSetup, anyPicks, limits, (setup, picks, rules) =>
        compare({ ...setup, rules: { ...setup.rules, ...rules } }, picks, seen),
      ),
      { numRuns: 300 },
    );
    expect([...seen]).toEqual(
      expect.arrayContaining([
        'shuffle',
        'no move left',
        'out of moves',
        'out of time',
        'target reached',
        'rainbow-striped',
        'wrapped-wrapped',
      ]),
    );
  });

  test('in levels, with every event of every mechanic', () => {
    const seen = new Set();
    fc.assert(
      fc.property(anyLevelSetup, anyPicks, (setup, picks) => compare(setup, picks, seen)),
      { numRuns: 400 },
    );
    const emitted = Object.values(SYSTEMS).flatMap(({ emits = [] }) => emits);
    // A level has no clock.
    expect(emitted.filter((type) => !seen.has(type))).toEqual(['time']);
  });
});

test('the two stores answer alike, whatever is done to them', () => {
  const components = [Loose, Kind, Matched];
  const queries = [
    query(Loose),
    query(Loose, Kind, Not(Matched)),
    query(Or(Kind, Matched)),
    query(Loose, Or(Kind, Matched)),
    query(Or(Loose, Kind), Not(Matched)),
  ];
  const step = fc.tuple(
    fc.constantFrom('create', 'create', 'destroy', 'add', 'add', 'remove'),
    fc.nat(),
    fc.constantFrom(...components),
  );
  fc.assert(
    fc.property(fc.array(step, { maxLength: 300, size: 'max' }), (steps) => {
      const [first, second] = [BitecsWorld, SearchWorld].map((Store) => {
        const world = new Store({ components, resources: [] }, 301);
        const entities = [];
        return steps.map(([action, pick, component]) => {
          const at = pick % entities.length;
          if (action === 'create') entities.push(world.create());
          else if (entities.length > 0) world[action](entities[at], component);
          if (action === 'destroy') entities.splice(at, 1);
          return queries.map((each) =>
            String(
              world
                .select(each)
                .map((entity) => entities.indexOf(entity))
                .sort(),
            ),
          );
        });
      });
      expect(first).toEqual(second);
    }),
    { numRuns: 30 },
  );
});

test.each([BitecsWorld, SearchWorld])('a full $name says so', (Store) => {
  const world = new Store({ components: [], resources: [] }, 64);
  for (let entity = 1; entity < 64; entity++) expect(world.create()).toBe(entity);
  expect(() => world.create()).toThrow('no room');
});
