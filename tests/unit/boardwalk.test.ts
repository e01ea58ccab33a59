import { describe, expect, test } from 'vitest';
import { playGame } from '../../src/bot/bots';
import { BotGame } from '../../src/bot/look-ahead';
import { designWarningsOf } from '../../src/game/design-warnings';
import { Game } from '../../src/game/game';
import { MECHANICS } from '../../src/game/mechanics';
import { legalMoves } from '../../src/game/moves';
import { createSetup } from '../../src/game/setup';
import { BOARDWALK, isHard } from '../../src/replay/formats/boardwalk';

const deals = (level, count) =>
  Array.from({ length: count }, (_, seed) =>
    createSetup({ mode: 'rush', level, seed: `test-${seed}` }),
  );

const wins = (setup, bot) => playGame(setup, bot, setup.level.moveLimit).won;

const winRate = (level, bot, games) =>
  deals(level, games).filter((setup) => wins(setup, bot)).length / games;

describe('difficulty', () => {
  test.each(BOARDWALK.slice(0, 8))('the novice wins level $number 9 times in 10', (level) => {
    expect(winRate(level, 'novice', 100)).toBeGreaterThanOrEqual(0.9);
  });

  test.each(BOARDWALK.slice(8))('the greedy bot wins level $number 1 time in 5', (level) => {
    // It stops once it has its wins, which is soon in an easy level.
    const games = isHard(level.number) ? 60 : 30;
    let wanted = games / 5;
    for (const setup of deals(level, games)) if (wanted > 0 && wins(setup, 'greedy')) wanted--;
    expect(wanted).toBe(0);
  });

  test('the last level is marked as hard, and the first is not', () => {
    expect([BOARDWALK.length, 1, BOARDWALK.length + 1].map(isHard)).toEqual([true, false, false]);
  });
});

test('every level suits a phone, and the Workshop has no warning for it', () => {
  for (const level of BOARDWALK) {
    expect(Math.max(level.layout.rows, level.layout.cols), level.name).toBeLessThanOrEqual(9);
    expect(designWarningsOf(level), level.name).toEqual([]);
  }
});

/** The events of a move, up to its second wave. */
function firstWave(setup, move) {
  const game = Game.start(setup);
  game.settle();
  const events = game.play(move);
  const end = events.findIndex(
    ({ type, wave }) => (type === 'match' && wave > 1) || type === 'bonus',
  );
  return end < 0 ? events : events.slice(0, end);
}

const openings = function* (setup) {
  for (const move of legalMoves(new BotGame(setup).world)) yield firstWave(setup, move);
};

const offers = (setup, shows) => {
  for (const events of openings(setup)) if (events.some(shows)) return true;
  return false;
};

const has = (wanted) => (event) => event.type === wanted;
const makes = (sign) => (event) =>
  event.type === 'craft' && event.taffies.some(({ piece }) => sign.test(piece));
const dropsCherry = (cherries) => (event) =>
  event.type === 'fall' && event.taffies.some(({ from }) => cherries.includes(from));

test.each([
  [2, 'a striped taffy', makes(/[-|]/)],
  [3, 'a wrapped taffy', makes(/\+/)],
  [4, 'a combo', has('combo')],
  [5, 'syrup', has('wipe')],
  [6, 'the making of a rainbow', makes(/\*/)],
  [8, 'a rainbow’s swap', has('combo')],
  [9, 'brittle', has('crack')],
  [14, 'a cherry', dropsCherry(['c1', 'e1'])],
  [17, 'a tangle', has('untie')],
  [25, 'fudge', has('crack')],
  [41, 'a gull', makes(/\^/)],
  [49, 'a fuse', has('defuse')],
  [65, 'a pipe', has('pipe')],
  [73, 'a machine', has('make')],
])('every deal of level %i offers a first move that shows %s', (number, _, shows) => {
  const without = deals(BOARDWALK[number - 1], 10).filter((setup) => !offers(setup, shows));
  expect(without.length).toBe(0);
});

test('every combo lies ready at the start of some level', () => {
  const names = BOARDWALK.filter(({ layout }) => /[-|+^*]/.test(layout.pieces.join('')))
    .flatMap((level) => [...openings(deals(level, 1)[0])].flat())
    .flatMap(({ type, name }) => (type === 'combo' ? name : []));
  const combos = MECHANICS.flatMap(({ special }) => special?.combos ?? []);
  expect(new Set(names)).toEqual(new Set(combos.map(({ name }) => name)));
});
