// Stores a winning game, for the tests, of each level that has none or has changed since.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { playGame } from '../../src/bot/bots';
import { createSetup } from '../../src/game/setup';
import { BOARDWALK } from '../../src/replay/formats/boardwalk';
import { writeLevel } from '../../src/replay/formats/level-file';
import { formatGameFile, writeGameFile } from '../../src/replay/formats/write-file';
import { recordFromActions } from '../../src/replay/from-actions';

const TRIES = 50;
/** Some tests stop partway through a win. */
const FEWEST_MOVES = 4;

/** The shortest of the greedy bot's wins, since browser tests play some of them. */
function win(level) {
  const wins = Array.from({ length: TRIES }, (_, index) => {
    const setup = createSetup({ mode: 'rush', level, seed: String(index + 1) });
    return { setup, ...playGame(setup, 'greedy', level.moveLimit) };
  }).filter(({ won, moves }) => won && moves.length >= FEWEST_MOVES);
  if (wins.length === 0) throw new Error(`The bot lost level ${level.number} ${TRIES} times`);
  const { setup, moves } = wins.reduce((a, b) => (b.moves.length < a.moves.length ? b : a));
  return recordFromActions(setup, moves, { origin: 'level', name: 'The greedy bot' });
}

const isCurrent = (path, level) =>
  existsSync(path) &&
  JSON.stringify(JSON.parse(readFileSync(path, 'utf8')).level) ===
    JSON.stringify(writeLevel(level));

for (const level of BOARDWALK) {
  const path = `tests/fixtures/level-wins/${String(level.number).padStart(2, '0')}.taffy.json`;
  if (isCurrent(path, level)) continue;
  writeFileSync(path, formatGameFile(writeGameFile(win(level))));
  console.log(`Stored ${path}`);
}
