import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBoard } from '../../src/game/board-text';
import * as core from '../../src/game/components';
import { Game } from '../../src/game/game';
import { MECHANICS } from '../../src/game/mechanics';
import { SYSTEMS } from '../../src/game/schedule';
import { createSetup } from '../../src/game/setup';
import { BOARDWALK } from '../../src/replay/formats/boardwalk';
import { readGameFile } from '../../src/replay/formats/read-file';
import { anyPuzzleSetup } from './any-puzzle';
import { anyPicks, anySetup, pickAction } from './helpers';

/** What reading the board's index amounts to. */
const INDEXED = { occupants: core.Position, ground: core.Position, kinds: core.Kind };

/** Runs a game's next system in a copy without events, and notes all that it touches. */
function watch(game, { reads, writes, flags }) {
  const { world } = Game.restore(game.setup, game.snapshot());
  const { system } = world.ruleset.schedule.get(game.next);
  const entities = system.query ? world.select(system.query) : [];
  const ownerOf = (field) => world.ruleset.components.find(({ fields }) => fields.includes(field));
  const made = new Set();
  const note = {
    has: (entity, component) => made.has(entity) || reads.add(component),
    get: (entity, field) => made.has(entity) || reads.add(ownerOf(field)),
    select: ({ all, any, none }) => [...all, ...any, ...none].map((each) => reads.add(each)),
    read: (resource) => reads.add(resource),
    add: (entity, component) => made.has(entity) || writes.add(component),
    remove: (entity, component) => made.has(entity) || writes.add(component),
    set: (entity, field) => made.has(entity) || writes.add(ownerOf(field)),
    write: (resource) => writes.add(resource),
    destroy: () => flags.add('destroys'),
    create: () => flags.add('creates'),
  };
  // Keeping the index in step is no business of the system's, so only what is read from it counts.
  const watched = (array, component) =>
    new Proxy(array, {
      get(target, key) {
        reads.add(component);
        return typeof target[key] === 'function' ? target[key].bind(target) : target[key];
      },
      set: (target, key, value) => Reflect.set(target, key, value),
    });
  const board = { ...world.board };
  for (const [name, component] of Object.entries(INDEXED))
    board[name] = watched(board[name], component);
  const spy = Object.assign(Object.create(world), { board });
  for (const [method, record] of Object.entries(note)) {
    spy[method] = (...args) => {
      record(...args);
      const result = world[method](...args);
      if (method === 'create') made.add(result);
      return result;
    };
  }
  system.run(spy, entities);
}

const unjudged = (setup) => [setup, { ...Game.start(setup).snapshot(), next: null }];

test('each system reads, writes, creates, destroys and emits exactly what it declares', () => {
  const found = Object.fromEntries(
    Object.keys(SYSTEMS).map((name) => [
      name,
      { reads: new Set(), writes: new Set(), flags: new Set(), emits: new Set() },
    ]),
  );
  const observe = (setup, picks) => {
    const game = Game.start(setup);
    for (const pick of [null, ...picks]) {
      const action = pick !== null && pickAction(game.world, pick);
      if (action) game.submit(action);
      while (game.next) {
        const notes = found[game.next];
        watch(game, notes);
        for (const { type } of game.step()) notes.emits.add(type);
      }
    }
  };
  fc.assert(
    fc.property(anySetup, anyPicks, (setup, picks) => observe(setup, picks.slice(0, 5))),
    { numRuns: 150 },
  );
  fc.assert(fc.property(anyPuzzleSetup, anyPicks, observe), { numRuns: 20 });
  const picks = Array.from({ length: 25 }, (_, pick) => pick * 7);
  for (const number of [1, 28, 36, 40])
    observe(createSetup({ mode: 'rush', level: BOARDWALK[number - 1] }), picks);
  const cramped = { moveLimit: 1, goals: { red: 1 }, layout: ['. _ .', '_ . _', '. _ .'] };
  observe(readGameFile({ mode: 'rush', level: cramped }).setup, []);
  // A stir that finds no order with a move deals the taffies anew.
  const unlike = { ...cramped, layout: ['R O Y', 'G B P', 'O Y R'] };
  const stirred = Game.restore(...unjudged(readGameFile({ mode: 'rush', level: unlike }).setup));
  stirred.submit({ type: 'stir' });
  watch(stirred, found.stir);
  observe(createSetup({ mode: 'zen', board: parseBoard(['R O Y', 'G B P', 'O Y R']) }), []);

  // A system reaches another mechanic's component only through that mechanic's own code or part.
  for (const [name, system] of Object.entries(SYSTEMS)) {
    const others = MECHANICS.filter(({ systems }) => !systems?.includes(system));
    const foreign = [
      core.Hole,
      ...others.flatMap(({ part, components = [] }) => [part?.component, ...components]),
    ];
    const names = (list) =>
      [...list]
        .filter((each) => !foreign.includes(each))
        .map((each) => each.name)
        .sort();
    const { reads, writes, flags, emits } = found[name];
    const { all = [], any = [], none = [] } = system.query ?? {};
    const handed = [...all, ...any, ...none];
    expect
      .soft({
        name,
        reads: names([...reads].filter((each) => !writes.has(each) && !handed.includes(each))),
        writes: names(writes),
        flags,
        emits,
      })
      .toEqual({
        name,
        reads: (system.reads ?? []).map((each) => each.name).sort(),
        writes: (system.writes ?? []).map((each) => each.name).sort(),
        flags: new Set(['creates', 'destroys'].filter((flag) => system[flag])),
        emits: new Set(system.emits),
      });
  }
});
