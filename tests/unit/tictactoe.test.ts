import { describe, expect, test } from 'vitest';
import { draw, openStream } from '../../src/game/random';
import {
  computerIsDue,
  newBout,
  playerMayTake,
  pointOf,
  redoTarget,
  undoTarget,
  withMove,
} from '../../src/tictactoe/bout';
import { bestSquares, chooseSquare } from '../../src/tictactoe/opponent';
import { isGame, markOfTurn, openSquares, positionOf, resultOf } from '../../src/tictactoe/rules';

/** One way to reach each position, and how many games from there end in each way. */
const positions = new Map();
function explore(moves) {
  const known = positions.get(positionOf(moves));
  if (known) return known.endings;
  const endings = { X: 0, O: 0, draw: 0 };
  const result = resultOf(moves);
  if (result) endings[result.winner ?? 'draw'] = 1;
  for (const square of openSquares(moves)) {
    for (const [ending, games] of Object.entries(explore([...moves, square])))
      endings[ending] += games;
  }
  positions.set(positionOf(moves), { moves, endings });
  return endings;
}
const endings = explore([]);

test('there are 255,168 games and 5,478 positions', () => {
  expect(endings).toEqual({ X: 131_184, O: 77_904, draw: 46_080 });
  expect(endings.X + endings.O + endings.draw).toBe(255_168);
  expect(positions.size).toBe(5478);
});

describe('Hard, for every choice that it may make', () => {
  /** Every game from here in which `hard` plays any of its best squares, and the other side anything. */
  function* games(moves, hard) {
    if (resultOf(moves)) yield moves;
    for (const square of markOfTurn(moves.length) === hard
      ? bestSquares(moves)
      : openSquares(moves)) {
      yield* games([...moves, square], hard);
    }
  }

  /** By the definition alone, without the opponent's own search. */
  const canWinWithin = (moves, turns) =>
    turns > 0 &&
    openSquares(moves).some((square) => {
      const after = [...moves, square];
      if (resultOf(after)) return resultOf(after).winner !== null;
      return openSquares(after).every((reply) => canWinWithin([...after, reply], turns - 1));
    });

  test.each(['X', 'O'])('never loses as %s', (hard) => {
    const winners = new Set([...games([], hard)].map((moves) => resultOf(moves).winner));
    expect(winners).toEqual(new Set([hard, null]));
  });

  test('wins every position that can be won, by the shortest way', () => {
    let winnable = 0;
    for (const { moves } of positions.values()) {
      const turns = [1, 2, 3, 4].find((turns) => canWinWithin(moves, turns));
      if (!turns) continue;
      winnable++;
      const hard = markOfTurn(moves.length);
      const faults = [...games(moves, hard)].filter(
        (game) => resultOf(game).winner !== hard || game.length > moves.length + 2 * turns - 1,
      );
      expect(faults).toEqual([]);
    }
    expect(winnable).toBeGreaterThan(2500);
  });

  test('and it varies among equally good ones', () => {
    const chance = openStream('vary', 'test');
    expect(new Set(Array.from({ length: 100 }, () => chooseSquare('hard', [], chance))).size).toBe(
      9,
    );
  });
});

describe('Moderate, over 2,000 games with either mark', () => {
  function sharesAgainst(other) {
    const chance = openStream('moderate', 'test');
    const shares = { won: 0, lost: 0, drawn: 0 };
    for (let game = 0; game < 2000; game++) {
      const [moderate, moves] = [markOfTurn(game), []];
      while (!resultOf(moves)) {
        const choices =
          markOfTurn(moves.length) === moderate
            ? [chooseSquare('moderate', moves, chance)]
            : other(moves);
        moves.push(choices[draw(chance, choices.length)]);
      }
      const { winner } = resultOf(moves);
      shares[winner === moderate ? 'won' : winner ? 'lost' : 'drawn'] += 1 / 2000;
    }
    return shares;
  }

  test('mostly beats a random player, who still wins now and then', () => {
    const { won, lost } = sharesAgainst(openSquares);
    expect(won).toBeGreaterThan(0.7);
    expect(lost).toBeGreaterThan(0.02);
  });

  test('loses between a fifth and a half to a perfect one', () => {
    const { won, lost } = sharesAgainst(bestSquares);
    expect(won).toBe(0);
    expect(lost).toBeGreaterThan(0.2);
    expect(lost).toBeLessThan(0.5);
  });
});

describe('a bout', () => {
  const after = (computer, moves) => moves.reduce(withMove, newBout(computer));

  test.each([
    [null, [4, 0], 1],
    ['O', [4], 0],
    ['O', [4, 0, 1, 7], 2],
    ['X', [4], null],
    ['X', [4, 0, 1], 1],
  ])('with the computer as %s, undo after %j leaves %s moves', (computer, moves, target) => {
    const bout = after(computer, moves);
    expect(undoTarget(bout)).toBe(target);
    if (target !== null) expect(redoTarget({ ...bout, shown: target })).toBe(moves.length);
  });

  test('the player takes no taken square, and none in the computer’s turn or after the end', () => {
    expect([playerMayTake(after(null, [4]), 4), playerMayTake(after(null, [4]), 0)]).toEqual([
      false,
      true,
    ]);
    expect([
      playerMayTake(after('O', [4]), 0),
      playerMayTake(after(null, [0, 3, 1, 4, 2]), 8),
    ]).toEqual([false, false]);
    expect([
      computerIsDue(after('O', [4])),
      computerIsDue({ ...after('O', [4, 0]), shown: 1 }),
    ]).toEqual([true, false]);
  });

  test('a finished game takes no move while it is looked through', () => {
    expect(playerMayTake({ ...after(null, [0, 3, 1, 4, 2]), shown: 2 }, 8)).toBe(false);
  });

  test('the point goes to whoever held the winning mark', () => {
    const won = after('X', [0, 3, 1, 4, 2]);
    expect(['X', 'O', null].map((computer) => pointOf({ ...won, computer }))).toEqual([
      [0, 1, 0],
      [1, 0, 0],
      [1, 0, 0],
    ]);
  });

  test('stored moves that are no game are recognised', () => {
    expect([[4, 0], [4, 4], [9], [0, 3, 1, 4, 2, 5]].map(isGame)).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });
});
