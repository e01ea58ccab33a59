import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BotGame } from '../../src/bot/look-ahead';
import { solveAlong } from '../../src/bot/solver/along';
import { solve } from '../../src/bot/solver/solve';
import { swap } from '../../src/game/actions';
import { makeBoard } from '../../src/game/board-text';
import { makeMove } from '../../src/game/cell-names';
import { Game } from '../../src/game/game';
import { wantedByName } from '../../src/game/goals';
import { legalMoves } from '../../src/game/moves';
import { readGrid } from '../../src/game/pieces';
import { Result } from '../../src/game/resources';
import { createSetup } from '../../src/game/setup';
import { readLevelFile } from '../../src/replay/formats/level-file';
import { anyPuzzleSetup } from './any-puzzle';

const setupOf = (layout, more) =>
  createSetup({
    mode: 'rush',
    level: readLevelFile({
      puzzle: true,
      goals: { taffies: 'all' },
      layout: layout.split('/'),
      ...more,
    }),
  });
const solved = (setup, options) => solve(new BotGame(setup).position, options);
const names = (setup, moves) => moves.map((move) => makeMove(setup.rules, move));

/** Every winning line, by playing out each swap both ways round on bitecs, and remembering nothing. */
function everyWin(game) {
  const result = game.world.read(Result);
  if (result) return result.status === 'won' ? [[]] : [];
  const snapshot = game.snapshot();
  return legalMoves(game.world).flatMap((move) => {
    const tries = [move, swap(move.to, move.from)].map((way) => {
      const next = Game.restore(game.setup, snapshot);
      next.play(way);
      const state = JSON.stringify([makeBoard(readGrid(next.world)), wantedByName(next.world)]);
      return { way, next, state };
    });
    const different = tries[0].state === tries[1].state ? [tries[0]] : tries;
    return different.flatMap(({ way, next }) => everyWin(next).map((rest) => [way, ...rest]));
  });
}

describe('the solver', () => {
  test.each([
    ['any small puzzle', anyPuzzleSetup, 80],
    ['long ones', anyPuzzleSetup.filter((setup) => solved(setup).moves.length >= 3), 12],
  ])('agrees with plain brute force on %s', (_, puzzles, numRuns) => {
    fc.assert(
      fc.property(puzzles, (setup) => {
        const game = Game.start(setup);
        game.settle();
        const wins = everyWin(game).map((line) => names(setup, line));
        const fewest = Math.min(...wins.map(({ length }) => length));
        const shortest = wins.filter(({ length }) => length === fewest);
        const { solvable, moves, firstMoves, ways } = solved(setup);

        expect({ solvable, ways }).toEqual({ solvable: wins.length > 0, ways: shortest.length });
        expect(names(setup, firstMoves)).toEqual([...new Set(shortest.map(([first]) => first))]);
        if (solvable) expect(shortest).toContainEqual(names(setup, moves));
      }),
      { numRuns },
    );
  });

  test('says when it gives up, and how long a solution must be', () => {
    const setup = setupOf('R B G R B G/B G R B G R/R B G R B G/R B G R B G');
    const whole = solved(setup);
    expect(whole.solvable).not.toBeNull();
    expect(solved(setup, { budget: whole.positions })).toEqual(whole);
    const cut = solved(setup, { budget: 50 });
    expect(cut).toMatchObject({ solvable: null, moves: [], positions: 50 });
    expect(cut.atLeast).toBeGreaterThan(1);
  });

  test('follows a game to the move that made it impossible', () => {
    const setup = setupOf('0 0 0 0/B R B 0/R B R R', { goals: { blue: 3 } });
    const along = (move) =>
      [...solveAlong(setup, [move])].map(({ solvable, moves }) => solvable && moves.length);
    expect(along(swap(5, 9))).toEqual([1, 0]);
    expect(along(swap(8, 9))).toEqual([1, false]);
  });
});
