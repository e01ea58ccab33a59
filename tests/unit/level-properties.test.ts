import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BareGame } from '../../src/bot/bare-game';
import { eventsOfType } from '../../src/ecs/events';
import { cherriesAtBottom } from '../../src/rules/cherries';
import { brittleHits, CHERRY, HOLE, isGround } from '../../src/rules/elements';
import { openCells, planFalls, planSlides } from '../../src/rules/falls';
import { findGroups } from '../../src/rules/groups';
import { stockOf } from '../../src/rules/level';
import { hasLegalMove } from '../../src/rules/moves';
import { makeBoard, parseSquare } from '../../src/rules/notation';
import { isTied } from '../../src/rules/piece';
import { anyLevelSetup } from './any-level';
import { anyPicks, playPicks } from './helpers';

// The properties that every game shares, levels included, are in ecs.test.ts and motion.test.ts.

const forEachMove = (check, numRuns = 250) =>
  fc.assert(
    fc.property(anyLevelSetup, anyPicks, (setup, picks) => void playPicks(setup, picks, check)),
    { numRuns },
  );

const listed = (events, ...types) =>
  types.flatMap((type) => eventsOfType(events, type)).flatMap((event) => event.taffies);

test('every move ends, on a board at rest that offers a move unless the level is over', () => {
  const reasons = new Set();
  forEachMove(({ grid, ending }, { events }) => {
    const unrest = [findGroups, planFalls, openCells, planSlides, cherriesAtBottom].flatMap((ask) =>
      ask(grid),
    );
    expect(unrest).toEqual([]);
    expect(ending !== null || hasLegalMove(grid)).toBe(true);
    expect(eventsOfType(events, 'shuffle').length).toBeLessThanOrEqual(1);
    for (const { from, to } of listed(events, 'fall', 'slide')) {
      expect(parseSquare(to).row).toBeGreaterThan(parseSquare(from).row);
    }
    reasons.add(ending?.reason);
  });
  expect(reasons).toEqual(new Set([undefined, 'goals met', 'out of moves', 'no shuffle helps']));
});

test('nothing is lost or doubled, and what is fixed stays where it is', () => {
  forEachMove(({ boardState, grid, record, quest }, { before, events }) => {
    const { board, level } = record.setup;
    const arrived = [
      ...listed(events, 'spawn', 'craft'),
      ...eventsOfType(events, 'spread').map(({ fudge }) => fudge),
    ];
    const left = [
      ...listed(events, 'clear', 'deliver', 'spread'),
      ...listed(events, 'crack', 'wipe').filter(({ leaves }) => leaves === '.'),
    ];
    const serials = (old, others) =>
      [...old.taffies.keys(), ...others.map(({ taffy }) => taffy)].sort();
    expect(serials(boardState, left)).toEqual(serials(before, arrived));

    const places = [...boardState.taffies.values()].map(
      ({ row, col, piece }) => `${row} ${col} ${isGround(piece)}`,
    );
    expect(new Set(places).size).toBe(places.length);
    for (const [serial, { piece, row, col }] of boardState.taffies) {
      if (piece === HOLE || isGround(piece) || isTied(piece) || brittleHits(piece)) {
        expect(before.taffies.get(serial)).toMatchObject({ row, col });
      }
    }

    const cherries = (pieces) => pieces.filter((piece) => piece === CHERRY).length;
    expect(cherries([...grid.pieces]) + quest.cherriesToCome).toBeLessThanOrEqual(
      stockOf(board).cherries + (level.cherries?.more ?? 0),
    );
    expect(listed(events, 'clear', 'crack', 'spread').filter(({ piece }) => piece === 'C')).toEqual(
      [],
    );
  });
});

test('the counters for syrup and brittle say what is on the board', () => {
  forEachMove(({ grid, quest, record }) => {
    const [{ goals }, stock] = [record.setup.level, stockOf(grid)];
    expect(quest.wanted.slice(7, 9)).toEqual([
      goals.syrup ? stock.syrup : 0,
      goals.brittle ? stock.brittle : 0,
    ]);
  }, 100);
});

test('the look-ahead equals the ECS, move for move', () => {
  const seen = new Set();
  fc.assert(
    fc.property(anyLevelSetup, anyPicks, (setup, picks) => {
      const game = new BareGame(setup);
      const expectSame = ({ grid, node, ending, quest }) => {
        const { position } = game;
        expect([makeBoard(position.grid), position.score, position.moves, game.ending]).toEqual([
          makeBoard(grid),
          node.score,
          node.ply,
          ending,
        ]);
        expect(position.quest).toEqual(quest);
      };
      expectSame(playPicks(setup, []));
      playPicks(setup, picks, (session, { events }) => {
        for (const { type } of events) seen.add(type);
        game.play(session.node.move);
        expectSame(session);
      });
    }),
    { numRuns: 400 },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining(
      'crack untie wipe slide deliver spread bonus combo transform shuffle'.split(' '),
    ),
  );
});
