// Sets each level's move limit and stars from the greedy bot's games, and rewrites its file.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { playGame } from '../../src/bot/bots';
import { createSetup } from '../../src/game/setup';
import { BOARDWALK } from '../../src/replay/formats/boardwalk';

const GAMES = 500;

/** The share of games that the greedy bot should win, by stretch of eight. It falls in a sawtooth. */
const WIN_RATES = [
  [98, 97, 95, 93, 93, 85, 88, 70],
  [90, 75, 85, 62, 70, 85, 68, 50],
  [85, 60, 72, 65, 48, 62, 55, 38],
  [80, 52, 60, 45, 65, 42, 52, 33],
  [65, 38, 48, 32, 45, 30, 40, 25],
].flat();

/** The shares of its wins that should fall short of one, two and three stars. */
const SHORT_OF_STARS = [0, 35, 75];

const play = (level) =>
  Array.from({ length: GAMES }, (_, game) =>
    playGame(
      createSetup({ mode: 'rush', level, seed: `tuning-${game}` }),
      'greedy',
      level.moveLimit,
    ),
  );
const percentile = (values, percent) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length * percent) / 100)];

const files = readdirSync('assets/levels').sort();
for (const [index, level] of BOARDWALK.entries()) {
  // The bot takes no notice of the limit, so long games show what any limit would do.
  const needed = play({ ...level, moveLimit: 100 }).map(({ won, moves }) =>
    won ? moves.length : 100,
  );
  const moveLimit = percentile(needed, (WIN_RATES[index] ?? 50) - 0.5);
  const scores = play({ ...level, moveLimit }).flatMap(({ won, score }) => (won ? score : []));
  const stars = SHORT_OF_STARS.map(
    (percent) => Math.max(1, Math.floor(percentile(scores, percent) / 100)) * 100,
  );

  const path = `assets/levels/${files[index]}`;
  const text = readFileSync(path, 'utf8')
    .replace(/"moveLimit": \d+/, `"moveLimit": ${moveLimit}`)
    .replace(/"stars": \[.*\]/, `"stars": [${stars.join(', ')}]`);
  writeFileSync(path, text);
  console.log(
    `${files[index]}: ${moveLimit} moves, ${(100 * scores.length) / GAMES}% won, stars ${stars}`,
  );
}
