// The tasks that `engine.ts` times. It builds this file against two versions of the source.
import { playGame } from '~bots';
import { BOARDWALK } from '~formats/boardwalk';
import { openText } from '~formats/open';
import { writeGameFile, writeSetup } from '~formats/write-file';
import { createSetup } from '~setup';

/** A game of the random bot, as the game would save it. */
function fileOf(setup) {
  const { cols } = setup.rules;
  const name = (cell) => `${'abcdefghijkl'[cell % cols]}${Math.floor(cell / cols) + 1}`;
  const moves = playGame(setup, 'random', 100).moves.map(
    ({ from, to }) => `${name(from)}-${name(to)}`,
  );
  return JSON.stringify(writeGameFile(openText(JSON.stringify({ ...writeSetup(setup), moves }))));
}

/** A function that does the task once, for a seed, and returns how many moves that was. */
export function prepare(task, game) {
  const level = game === 'rush' ? null : BOARDWALK[Number(game) - 1];
  const setupOf = (seed) => createSetup({ mode: 'rush', level, seed: String(seed) });
  if (task !== 'replay')
    return (seed) => playGame(setupOf(seed), task, task === 'search' ? 10 : 100).moves.length;
  const files = Array.from({ length: 100 }, (_, seed) => fileOf(setupOf(seed)));
  return (seed) => openText(files[seed % files.length]).size;
}
