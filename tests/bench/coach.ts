// How long the search bot thinks, and how long a review takes, on one core.
import { playGame } from '../../src/bot/bots';
import { reviewGame } from '../../src/bot/review';
import { createSetup } from '../../src/game/setup';

const setups = ['1', '2', '3', '4', '5'].map((seed) => createSetup({ mode: 'rush', seed }));

function meanMs(work) {
  const start = performance.now();
  for (const setup of setups) work(setup);
  return (performance.now() - start) / setups.length;
}

console.table({
  'search, ms a move': Math.round(meanMs((setup) => playGame(setup, 'search', 25)) / 25),
  'review, ms a game': Math.round(
    meanMs((setup) => [...reviewGame(setup, playGame(setup, 'greedy', 25).moves)]),
  ),
});
