// How long the solver takes over each shipped puzzle, and how hard the guesser finds each set.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { BotGame } from '../../src/bot/look-ahead';
import { solve } from '../../src/bot/solver/solve';
import { createSetup } from '../../src/game/setup';
import { PUZZLE_SETS, readPuzzle } from '../../src/replay/formats/puzzle-book';
import { difficultyOf } from '../../tools/puzzles/difficulty';

const dailyText = readFileSync('assets/puzzles/daily.json');
const daily = JSON.parse(dailyText.toString()).map(readPuzzle);

function measure({ level, fewest }) {
  const start = performance.now();
  const setup = createSetup({ mode: 'rush', level });
  const { positions } = solve(new BotGame(setup).position);
  const ms = performance.now() - start;
  return { ms, positions, fewest, difficulty: difficultyOf(setup, fewest) };
}

function rowOf(puzzles) {
  const measured = puzzles.map(measure);
  const all = (key) => measured.map((each) => each[key]);
  const range = (key, digits) =>
    [Math.min(...all(key)), Math.max(...all(key))].map((it) => it.toFixed(digits)).join(' to ');
  return {
    moves: range('fewest', 0),
    difficulty: range('difficulty', 1),
    mean: +(all('difficulty').reduce((sum, each) => sum + each) / measured.length).toFixed(1),
    'most positions': Math.max(...all('positions')),
    'slowest solve, ms': Math.ceil(Math.max(...all('ms'))),
  };
}

console.table({
  ...Object.fromEntries(PUZZLE_SETS.map(({ name, puzzles }) => [name, rowOf(puzzles)])),
  ...Object.fromEntries(
    ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'].map(
      (name, day) => [name, rowOf(daily.filter((_, at) => at % 7 === day))],
    ),
  ),
});
console.log(`The daily pool is ${(gzipSync(dailyText).length / 1000).toFixed(1)} kB gzipped.`);
