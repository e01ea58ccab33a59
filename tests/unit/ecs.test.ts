import { hasComponent, query } from 'bitecs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardStateOf, stateAfter } from '../../src/ecs/board-state';
import { eventsOfType } from '../../src/ecs/events';
import { layOutWorld, playMove, submitMove } from '../../src/ecs/game';
import { settle, step } from '../../src/ecs/schedule';
import { restoreWorld, takeSnapshot } from '../../src/ecs/snapshot';
import { readGrid, taffiesByCell } from '../../src/ecs/taffies';
import { readGameFile } from '../../src/replay/formats/read-file';
import { findGroups } from '../../src/rules/groups';
import { hasLegalMove } from '../../src/rules/moves';
import { makeBoard, parseBoard, parseMove } from '../../src/rules/notation';
import { createSetup } from '../../src/rules/setup';
import { anyModeSetup, anyPicks, anySetup, pickMove, playPicks } from './helpers';

/** Plays a game one system at a time. `visit` gets the world and runs the step itself. */
function stepThrough(setup, picks, visit) {
  const world = layOutWorld(setup);
  const finishMove = () => {
    while (world.state.phase !== 'waiting') visit(world);
  };
  finishMove();
  for (const pick of picks) {
    if (world.state.ending) break;
    submitMove(world, pickMove(readGrid(world), pick));
    finishMove();
  }
}

const smallWorld = () => {
  const board = parseBoard(['B R Y', 'R B O', 'Y G B', 'G O Y', 'O G P']);
  const world = layOutWorld(createSetup({ mode: 'zen', board, refill: [[], [5, 5, 3], []] }));
  settle(world);
  return world;
};

test('after any move there is no run and no gap, and a game that goes on has a move', () => {
  fc.assert(
    fc.property(anyModeSetup, anyPicks, (setup, picks) => {
      playPicks(setup, picks, ({ grid, boardState, ending }) => {
        expect(findGroups(grid)).toEqual([]);
        expect(grid.pieces).not.toContain(0);
        expect(boardState.taffies.size).toBe(grid.pieces.length);
        expect(ending !== null || hasLegalMove(grid)).toBe(true);
      });
    }),
  );
});

test('the starting board and the events alone rebuild the board after every step', () => {
  const seen = new Set();
  fc.assert(
    fc.property(anySetup, anyPicks, (setup, picks) => {
      let rebuilt = boardStateOf(layOutWorld(setup));
      const text = ({ taffies, ...rest }) =>
        JSON.stringify([rest, [...taffies].sort((a, b) => a[0] - b[0])]);
      stepThrough(setup, picks, (world) => {
        const events = JSON.parse(JSON.stringify(step(world)));
        for (const event of events) seen.add(event.type);
        rebuilt = stateAfter({ before: rebuilt, events });
        expect(text(rebuilt)).toBe(text(boardStateOf(world)));
      });
    }),
    { numRuns: 200 },
  );
  expect([...seen].sort().join(' ')).toBe(
    'blast bonus clear collect combo crack craft deliver end fall land match score shuffle slide spawn spread swap transform untie wipe',
  );
});

test('a snapshot taken between any two systems goes on exactly like its world', () => {
  fc.assert(
    fc.property(anySetup, anyPicks, (setup, picks) => {
      stepThrough(setup, picks.slice(0, 4), (world) => {
        const twin = restoreWorld(setup, takeSnapshot(world));
        expect(step(twin)).toEqual(step(world));
        expect(JSON.stringify(takeSnapshot(twin))).toBe(JSON.stringify(takeSnapshot(world)));
      });
    }),
    { numRuns: 40 },
  );
});

test('a seed alone, and that seed with its dealt board written out, give the same game', () => {
  fc.assert(
    fc.property(anyModeSetup, anyPicks, ({ mode, seed, rules }, picks) => {
      const dealt = createSetup({ mode, seed, rules });
      const written = readGameFile({ mode, seed, rules, board: makeBoard(dealt.board) }).setup;
      expect(playPicks(written, picks).boardState).toEqual(playPicks(dealt, picks).boardState);
    }),
    { numRuns: 40 },
  );
});

test('two players of one seed meet the same taffies in each column', () => {
  const arrivals = (picks) => {
    const columns = {};
    playPicks(createSetup({ mode: 'zen', seed: 'twins' }), picks, (_, { events }) => {
      for (const { cell, piece } of eventsOfType(events, 'spawn').flatMap(
        (event) => event.taffies,
      )) {
        columns[cell[0]] = (columns[cell[0]] ?? '') + piece;
      }
    });
    return columns;
  };
  const one = arrivals(Array.from({ length: 60 }, (_, n) => n * 7));
  const other = arrivals(Array.from({ length: 60 }, (_, n) => n * 13 + 5));
  for (const col of 'abcdefgh') {
    const shared = Math.min(one[col].length, other[col].length);
    expect(shared).toBeGreaterThan(5);
    expect(one[col].slice(0, shared)).toBe(other[col].slice(0, shared));
  }
});

test('the schedule runs one system at a time, and taffies carry Falling while they drop', () => {
  const world = smallWorld();
  submitMove(world, parseMove(world.setup.rules, 'a4-b4'));
  const trace = [];
  while (world.state.phase !== 'waiting') {
    const system = world.state.phase;
    step(world);
    trace.push(`${system} ${query(world, [world.components.Falling]).length}`);
  }
  expect(trace.join(', ')).toBe(
    'input 0, match 0, blast 0, score 0, clear 0, craft 0, gravity 2, spawn 5, land 0, match 0, outcome 0',
  );
});

test('the game goes on from an edited component', () => {
  const world = smallWorld();
  const { Kind } = world.components;
  const topLeft = taffiesByCell(world)[0];
  expect(hasComponent(world, topLeft, Kind)).toBe(true);
  Kind.value[topLeft] = 6;
  playMove(world, parseMove(world.setup.rules, 'a4-b4'));
  expect(makeBoard(readGrid(world))[0]).toBe('P Y Y');
});

test.each([
  ['a1-a2', 'makes no match'],
  ['a4-b5', 'swaps cells that share no edge'],
  ['c1-a2', 'swaps cells that share no edge'],
])('%s is refused, and changes nothing', (move, reason) => {
  const world = smallWorld();
  const before = takeSnapshot(world);
  expect(() => playMove(world, parseMove(world.setup.rules, move))).toThrow(reason);
  expect(takeSnapshot(world)).toEqual(before);
});

test('a given board without a move is judged before the first one', () => {
  const board = ['R O Y', 'G B P', 'O Y R'];
  expect(readGameFile({ mode: 'classic', board }).root.ending.status).toBe('lost');
  const { root } = readGameFile({ mode: 'zen', board });
  expect([root.ending, root.summary.shuffled]).toEqual([null, true]);
});
