import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeCell, parseSquare } from '../../src/game/cell-names';
import { Ground } from '../../src/game/components';
import { eventsOfType } from '../../src/game/events';
import { openCells, planFalls, planSlides } from '../../src/game/falls';
import { isBottom } from '../../src/game/grid';
import { findGroups } from '../../src/game/groups';
import { hasLegalMove } from '../../src/game/moves';
import { pieceHas } from '../../src/game/notation';
import { CherriesToCome } from '../../src/mechanics/cherry/systems';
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
  forEachMove(({ grid, world, ending }, { events }) => {
    const unrest = [
      ...findGroups(world.board),
      ...[planFalls, openCells, planSlides].flatMap((ask) => ask(world)),
      ...grid.pieces.filter((piece, cell) => piece === 'C' && isBottom(world.board, cell)),
    ];
    expect(unrest).toEqual([]);
    expect(ending !== null || hasLegalMove(world)).toBe(true);
    expect(eventsOfType(events, 'shuffle').length).toBeLessThanOrEqual(1);
    for (const { from, to } of listed(events, 'fall', 'slide')) {
      expect(parseSquare(to).row).toBeGreaterThan(parseSquare(from).row);
    }
    reasons.add(ending?.reason);
  });
  expect(reasons).toEqual(
    new Set([undefined, 'goals met', 'out of moves', 'no shuffle helps', 'a fuse burnt out']),
  );
});

test('nothing is lost or doubled, and what is fixed stays where it is', () => {
  forEachMove(({ boardState, grid, record, world }, { before, events }) => {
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
      [...old.pieces.keys(), ...others.map(({ taffy }) => taffy)].sort();
    expect(serials(boardState, left)).toEqual(serials(before, arrived));

    const places = [...boardState.pieces.values()].map(
      ({ row, col, piece }) => `${row} ${col} ${pieceHas(piece, Ground)}`,
    );
    expect(new Set(places).size).toBe(places.length);
    for (const [serial, { piece, row, col }] of boardState.pieces) {
      const isCarried = listed(events, 'convey').some(({ taffy }) => taffy === serial);
      if (/^[_~=]$/.test(piece) || (/^[123]$|&/.test(piece) && !isCarried)) {
        expect(before.pieces.get(serial)).toMatchObject({ row, col });
      }
    }

    const cherries = (pieces) => pieces.filter((piece) => piece === 'C').length;
    expect(cherries([...grid.pieces]) + world.read(CherriesToCome)).toBeLessThanOrEqual(
      cherries(board.pieces) + (level.cherries?.more ?? 0),
    );
    expect(listed(events, 'clear', 'crack', 'spread').filter(({ piece }) => piece === 'C')).toEqual(
      [],
    );
  });
});

test('two gulls never pick one cell, and only its pipe feeds an exit', () => {
  forEachMove(({ record }, { events }) => {
    const { pipes = [], layout } = record.setup.level;
    const exits = pipes.map(({ to }) => makeCell(layout, to));
    const arrivals = [...listed(events, 'slide'), ...listed(events, 'spawn')];
    expect(arrivals.filter(({ to, cell }) => exits.includes(to ?? cell))).toEqual([]);
    let hit = [];
    for (const event of events) {
      if (event.type === 'clear') hit = [];
      if (!['match', 'combo', 'blast', 'fly'].includes(event.type)) continue;
      if (event.type === 'fly') expect(hit).not.toContain(event.taffies[0].cell);
      hit.push(...event.taffies.map(({ cell }) => cell));
    }
  }, 100);
});

test('the counters for syrup and brittle say what is on the board', () => {
  forEachMove(({ grid, boardState, record }) => {
    const { goals } = record.setup.level;
    const { syrup = 0, brittle = 0 } = boardState.wanted;
    expect([syrup, brittle]).toEqual([
      goals.syrup ? grid.ground.reduce((sum, piece) => sum + '.~='.indexOf(piece), 0) : 0,
      goals.brittle ? grid.pieces.filter((piece) => /^[123]$/.test(piece)).length : 0,
    ]);
  }, 100);
});
