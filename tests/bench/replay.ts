// Opening a long game and seeking in it. A seek is all that the viewer does before it draws.

import { swap } from '../../src/game/actions';
import { legalMoves } from '../../src/game/moves';
import { draw, openStream } from '../../src/game/random';
import { createSetup } from '../../src/game/setup';
import { openText } from '../../src/replay/formats/open';
import { writeGameFile } from '../../src/replay/formats/write-file';
import {
  createRecord,
  gameAt,
  mainLine,
  recordAction,
  transitionOf,
} from '../../src/replay/record';
import { animate } from '../../src/view/motion/animate';

const chance = openStream('bench', 'moves');

function randomZenGame(length) {
  const record = createRecord(createSetup({ mode: 'zen', seed: 'bench' }));
  const game = gameAt(record, record.root);
  while (record.size < length) {
    const moves = legalMoves(game.world);
    const { from, to } = moves[draw(chance, moves.length)];
    record.position = recordAction(record, record.position, game, swap(from, to));
  }
  return JSON.stringify(writeGameFile(record));
}

function timed(work) {
  const start = performance.now();
  const result = work();
  return [performance.now() - start, result];
}

function memory() {
  // Typed arrays are freed on another thread, and only the next collection waits for that.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function measure(moves) {
  const text = randomZenGame(moves);
  const before = memory();
  const [openMs, record] = timed(() => openText(text));
  const megabytes = (memory() - before) / 2 ** 20;
  const line = mainLine(record);
  const seeks = Array.from({ length: 1100 }, () => {
    const node = line[1 + draw(chance, moves)];
    return timed(() => {
      const animation = animate(transitionOf(record, node), false);
      animation.seek(animation.duration / 2);
    })[0];
  })
    .slice(100)
    .sort((a, b) => a - b);
  const round = (value) => Number(value.toFixed(1));
  return {
    moves,
    'open ms': Math.round(openMs),
    MB: round(megabytes),
    'seek median ms': round(seeks[500]),
    'seek 99% ms': round(seeks[989]),
    'seek worst ms': round(seeks[999]),
  };
}

console.table([1000, 10_000, 100_000].map(measure));
