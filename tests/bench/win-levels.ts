// Lets the search bot win each level, and stores those games for the tests.
import { writeFileSync } from 'node:fs';
import { playGame } from '../../src/bot/bots';
import { createSetup } from '../../src/game/setup';
import { BOARDWALK } from '../../src/replay/formats/boardwalk';
import { formatGameFile, writeGameFile } from '../../src/replay/formats/write-file';
import { recordFromActions } from '../../src/replay/from-actions';

const TRIES = 20;

function win(level) {
  for (let seed = 1; seed <= TRIES; seed++) {
    const setup = createSetup({ mode: 'rush', level, seed: String(seed) });
    const { won, moves } = playGame(setup, 'search', level.moveLimit);
    if (won) return recordFromActions(setup, moves, { origin: 'level', name: 'The search bot' });
  }
  throw new Error(`The search bot lost level ${level.number} ${TRIES} times`);
}

for (const level of BOARDWALK) {
  const path = `tests/fixtures/level-wins/${String(level.number).padStart(2, '0')}.taffy.json`;
  writeFileSync(path, formatGameFile(writeGameFile(win(level))));
}
