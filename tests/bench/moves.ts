// Random play on one core, listing the legal moves each time: the look-ahead beside the ECS.
import { playGame } from '../../src/bot/bots';
import { layOutWorld, playMove } from '../../src/ecs/game';
import { settle } from '../../src/ecs/schedule';
import { readGrid } from '../../src/ecs/taffies';
import { legalMoves } from '../../src/rules/moves';
import { draw, openStream } from '../../src/rules/random';
import { createSetup } from '../../src/rules/setup';

const SECONDS = 3;

const PATHS = {
  'look-ahead': (setup) => playGame(setup, 'random', Number.POSITIVE_INFINITY).moves.length,
  ECS: (setup) => {
    const world = layOutWorld(setup);
    const whims = openStream(setup.seed, 'bot');
    for (settle(world); !world.state.ending; ) {
      const moves = legalMoves(readGrid(world));
      playMove(world, moves[draw(whims, moves.length)]);
    }
    return world.state.moves;
  },
};

function movesPerSecond(mode, play, seconds) {
  const start = performance.now();
  let moves = 0;
  for (let game = 0; performance.now() - start < seconds * 1000; game++) {
    moves += play(createSetup({ mode, seed: String(game) }));
  }
  return Math.round((moves * 1000) / (performance.now() - start));
}

const rows = {};
for (const mode of ['classic', 'rush']) {
  rows[mode] = {};
  for (const [path, play] of Object.entries(PATHS)) {
    movesPerSecond(mode, play, 0.5);
    rows[mode][`${path} moves/s`] = movesPerSecond(mode, play, SECONDS);
  }
}
console.table(rows);
