import { expect, test } from 'vitest';
import { playGame } from '../../src/bot/bots';
import { chanceAfter, FAIR_CHANCE, turningPoint } from '../../src/bot/turning-point';
import { readGameFile } from '../../src/replay/formats/read-file';

/** The random bot's lost game, in which each move is a fault with the loss that `lossOf` gives it. */
function lostGame(red, lossOf) {
  const level = { moveLimit: 12, goals: { red }, layout: Array(7).fill('. . . . . . .') };
  const { setup } = readGameFile({ mode: 'rush', seed: '1', level });
  const { moves, won } = playGame(setup, 'random', level.moveLimit);
  expect(won).toBe(false);
  return {
    setup,
    moves,
    faults: moves.map((best, index) => ({ index, best, loss: lossOf(index) })),
  };
}

test('the costliest move is passed over if the level was as good as lost by then', () => {
  const game = lostGame(14, (index) => 100 + index);
  const chances = game.faults.map((fault) => chanceAfter(game, fault));
  expect(chances.at(-1)).toBe(0);
  const lastFair = chances.findLastIndex((chance) => chance >= FAIR_CHANCE);
  expect(lastFair).toBeGreaterThan(0);
  expect(turningPoint(game).index).toBe(lastFair);
});

test('the costliest move is taken if it left a fair chance', () => {
  expect(turningPoint(lostGame(14, (index) => (index === 1 ? 500 : 100))).index).toBe(1);
});

test('where there never was a chance, the earliest fault leaves the most moves', () => {
  expect(turningPoint(lostGame(200, (index) => 100 + index)).index).toBe(0);
});
