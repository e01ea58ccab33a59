import fc from 'fast-check';
import { expect, test } from 'vitest';
import { query } from '../../src/ecs/query';
import { parseAction } from '../../src/game/action-rules';
import { setKind } from '../../src/game/board';
import { boardStateOf, stateAfter } from '../../src/game/board-state';
import { makeBoard, parseBoard } from '../../src/game/board-text';
import { Falling } from '../../src/game/components';
import { eventsOfType } from '../../src/game/events';
import { Game } from '../../src/game/game';
import { findGroups } from '../../src/game/groups';
import { hasLegalMove } from '../../src/game/moves';
import { readGrid } from '../../src/game/pieces';
import { SYSTEMS } from '../../src/game/schedule';
import { createSetup } from '../../src/game/setup';
import { readGameFile } from '../../src/replay/formats/read-file';
import { anyModeSetup, anyPicks, anySetup, pickAction, playPicks } from './helpers';

/** Plays a game one system at a time. `visit` gets the game and runs the step itself. */
function stepThrough(setup, picks, visit) {
  const game = Game.start(setup);
  const finishMove = () => {
    while (game.next) visit(game);
  };
  finishMove();
  for (const pick of picks) {
    const action = pickAction(game.world, pick);
    if (!action) break;
    game.submit(action);
    finishMove();
  }
}

const smallGame = () => {
  const board = parseBoard(['B R Y', 'R B O', 'Y G B', 'G O Y', 'O G P']);
  const game = Game.start(createSetup({ mode: 'zen', board, refill: [[], [5, 5, 3], []] }));
  game.settle();
  return game;
};

test('after any move there is no run and no gap, and a game that goes on has a move', () => {
  fc.assert(
    fc.property(anyModeSetup, anyPicks, (setup, picks) => {
      playPicks(setup, picks, ({ grid, world, boardState, ending }) => {
        expect(findGroups(world.board)).toEqual([]);
        expect(grid.pieces).not.toContain('.');
        expect(boardState.pieces.size).toBe(grid.pieces.length);
        expect(ending !== null || hasLegalMove(world)).toBe(true);
      });
    }),
  );
});

test('the starting board and the events alone rebuild the board after every step', () => {
  const seen = new Set();
  fc.assert(
    fc.property(anySetup, anyPicks, (setup, picks) => {
      let rebuilt = boardStateOf(Game.start(setup).world);
      const text = ({ pieces, ...rest }) =>
        JSON.stringify([rest, [...pieces].sort((a, b) => a[0] - b[0])]);
      stepThrough(setup, picks, (game) => {
        const events = JSON.parse(JSON.stringify(game.step()));
        for (const event of events) seen.add(event.type);
        rebuilt = stateAfter({ before: rebuilt, events });
        expect(text(rebuilt)).toBe(text(boardStateOf(game.world)));
      });
    }),
    { numRuns: 200 },
  );
  expect(seen).toEqual(new Set(Object.values(SYSTEMS).flatMap(({ emits = [] }) => emits)));
});

test('a snapshot taken between any two systems goes on exactly like its world', () => {
  fc.assert(
    fc.property(anySetup, anyPicks, (setup, picks) => {
      stepThrough(setup, picks.slice(0, 4), (game) => {
        const twin = Game.restore(setup, game.snapshot());
        expect(twin.step()).toEqual(game.step());
        const text = (each) =>
          JSON.stringify({ ...each.snapshot(), schema: null, board: each.world.board });
        expect(text(twin)).toBe(text(game));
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
  const game = smallGame();
  game.submit(parseAction(game.setup.rules, 'a4-b4'));
  const trace = [];
  while (game.next) {
    const system = game.next;
    game.step();
    trace.push(`${system} ${game.world.select(query(Falling)).length}`);
  }
  expect(trace.join(', ')).toBe(
    'input 0, match 0, blast 0, score 0, clear 0, craft 0, gravity 2, spawn 5, land 0, match 0, outcome 0',
  );
});

test('the game goes on from an edited component', () => {
  const game = smallGame();
  const { world } = game;
  setKind(world, world.board.occupants[0], 6);
  game.play(parseAction(game.setup.rules, 'a4-b4'));
  expect(makeBoard(readGrid(world))[0]).toBe('P Y Y');
});

test.each([
  ['a1-a2', 'makes no match'],
  ['a4-b5', 'swaps cells that share no edge'],
  ['c1-a2', 'swaps cells that share no edge'],
])('%s is refused, and changes nothing', (move, reason) => {
  const game = smallGame();
  const before = game.snapshot();
  expect(() => game.play(parseAction(game.setup.rules, move))).toThrow(reason);
  expect(game.snapshot()).toEqual(before);
});

test('a given board without a move is judged before the first one', () => {
  const board = ['R O Y', 'G B P', 'O Y R'];
  expect(readGameFile({ mode: 'classic', board }).root.ending.status).toBe('lost');
  const { root } = readGameFile({ mode: 'zen', board });
  expect([root.ending, root.summary.shuffled]).toEqual([null, true]);
});
