import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BOTS } from '../../src/bot/bots';
import { BotGame } from '../../src/bot/look-ahead';
import { reasonFor } from '../../src/bot/reason';
import { describeReason } from '../../src/bot/reason-words';
import { makeMove } from '../../src/game/cell-names';
import { rulesOf } from '../../src/game/level';
import { openStream } from '../../src/game/random';
import { mechanicsOf } from '../../src/game/ruleset';
import { createSetup } from '../../src/game/setup';
import { BOARDWALK } from '../../src/replay/formats/boardwalk';
import { readLevelFile, writeLevel } from '../../src/replay/formats/level-file';
import { openBytes } from '../../src/replay/formats/open';
import { readGameFile } from '../../src/replay/formats/read-file';
import { actionsOf, recordFromActions } from '../../src/replay/from-actions';
import { mainLine } from '../../src/replay/record';
import { LEVEL_COUNT } from '../../src/storage/progress/level-progress';
import { anyLevel } from './any-level';

const LEVEL = { moveLimit: 10, goals: { red: 5 }, layout: ['. . .', '. . .', '. . .'] };
const withLayout = (text) => ({ layout: text.split('/') });

test('a level is the same after being written and read', () => {
  fc.assert(
    fc.property(anyLevel, (level) => void expect(readLevelFile(writeLevel(level))).toEqual(level)),
  );
});

test('letter case, extra spaces and numbers in quotes change nothing', () => {
  const clean = {
    ...LEVEL,
    goals: { syrup: 'all' },
    cherries: { more: 1, columns: 'a c' },
    ...withLayout('R- C F/&~ . 2/. . .'),
  };
  const typed = {
    moveLimit: ' 10',
    goals: { syrup: 'ALL ' },
    cherries: { more: '1', columns: 'C, A' },
    ...withLayout(' r–  c\tf/.&~ . 2 /. . .'),
  };
  expect(readLevelFile(typed)).toEqual(readLevelFile(clean));
});

test('a tangle that was typed twice is one tangle', () => {
  const [twice, once] = ['R&&', 'R&'].map((sign) =>
    readLevelFile({ ...LEVEL, ...withLayout(`${sign} . ./. . ./. . .`) }),
  );
  expect(twice).toEqual(once);
});

test.each([
  [withLayout('. . ./. X ./. . .'), '"layout": b2: "X" is not a cell'],
  [withLayout('. . ./. . ~&/. . .'), '"layout": c2: "~&" is not a cell'],
  [withLayout('.../.../...'), '"layout": row 1 needs spaces between its cells'],
  [withLayout('. . ./. . . ./. . .'), '"layout": row 2 has 4 cells, the others 3'],
  [withLayout('. . ./. . .'), '"layout": a board has 3 to 12 rows, not 2'],
  [withLayout('. . ./. 2& ./. . .'), '"layout": b2: only a taffy can be tangled, not "2"'],
  [withLayout('. . _~/. . ./. . .'), '"layout": c1: a hole cannot hold syrup'],
  [withLayout('. . ./R R& R/. . .'), '"layout": the board already holds a run at a2, b2, c2'],
  [withLayout('. . ./C . ./_ . .'), 'the cherry on a2 starts at the bottom of its column'],
  [withLayout('. 1 ./. 0 ./. . .'), 'b2 is a gap, but taffies would fall into it'],
  [withLayout('. _ ./_ . _/. _ .'), '"layout" has no room for a move'],
  [{ goals: {} }, '"goals" is empty'],
  [{ goals: { cherry: 1 } }, 'unknown goal "cherry"; choose from score, red'],
  [{ goals: { sirup: 'all' } }, 'unknown goal "sirup", did you mean "syrup"?'],
  [{ goals: { syrup: 3 } }, '"syrup" of "goals" must be "all", not 3'],
  [{ goals: { brittle: 'all' } }, 'the goal "brittle" is set, but the layout has no brittle'],
  [
    { goals: { cherries: 2 }, cherries: { more: 1, columns: 'a' } },
    'wants 2, but the level has only 1',
  ],
  [{ goals: { purple: 9 }, kinds: 5 }, 'with 5 kinds, no purple is dealt'],
  [
    { cherries: { more: 1, columns: 'ad' } },
    '"columns" of "cherries" must be letters from a to c, not "d"',
  ],
  [
    { cherries: { more: 1, columns: 'a' }, ...withLayout('_ . ./_ . ./_ . .') },
    'column a, which has no cells',
  ],
  [{ moveLimit: 0 }, '"moveLimit" must be a whole number from 1 to 100, not 0'],
  [{ movelimit: 5 }, 'unknown level field "movelimit", did you mean "moveLimit"?'],
  [{ stars: [3, 2, 1] }, '"stars" must be three scores in rising order, not "[3, 2, 1]"'],
])('%j is refused', (changes, message) => {
  expect(() => readLevelFile({ ...LEVEL, ...changes })).toThrow(message);
});

test.each([
  [{ mode: 'zen', level: LEVEL }, 'a level is played in the mode rush, not zen'],
  [
    { mode: 'rush', level: LEVEL, board: ['RGB', 'GBR', 'BRG'] },
    'a "board" or a "level", not both',
  ],
  [
    { mode: 'rush', level: LEVEL, rules: { moveLimit: 50 } },
    'is 50, but in this level it must be 10',
  ],
  [
    { mode: 'rush', level: { ...LEVEL, ...withLayout('. . ./. ? ./. . .') } },
    '"level": "layout": b2',
  ],
  [{ mode: 'rush', board: ['RGB', 'GFR', 'BRG'] }, 'row 2: "F" is not a kind'],
  [LEVEL, 'this is a level, not a game'],
])('the game %j is refused', (game, message) => {
  expect(() => readGameFile(game)).toThrow(message);
});

test.each(['greedy', 'search'])('the %s bot gives up points to play for the goals', (name) => {
  const layout = ['R R B R O', 'G Y R O P', 'O P G Y B', 'B~ B~ Y G O', 'Y G B P Y'];
  const level = readLevelFile({ moveLimit: 1, goals: { syrup: 'all' }, layout });
  const { position } = new BotGame(createSetup({ mode: 'rush', level }));
  const move = BOTS[name](position, openStream('whims', 'test'));
  expect([makeMove(position.world.board, move), describeReason(reasonFor(position, move))]).toEqual(
    ['c4-c5', 'wins the level'],
  );
});

describe('the Boardwalk', () => {
  const elementsOf = (level) => [
    ...mechanicsOf({ rules: rulesOf(level), level }).flatMap(({ name, special, inEveryLevel }) =>
      special || inEveryLevel ? [] : name,
    ),
    ...(level.layout.pieces.includes('_') ? ['hole'] : []),
  ];

  test('has as many levels as the title screen says, each with its own name, intro and layout', () => {
    for (const field of ['name', 'intro', 'layout']) {
      expect(new Set(BOARDWALK.map((level) => String(writeLevel(level)[field]))).size).toBe(
        LEVEL_COUNT,
      );
    }
  });

  test.each(['hole', 'syrup', 'brittle', 'cherry', 'tangle', 'fudge'])(
    'brings in %s alone',
    (name) => {
      expect(BOARDWALK.map(elementsOf).find((elements) => elements.includes(name))).toEqual([name]);
    },
  );

  test.each(['fuse', 'belt', 'pipe', 'machine'])('brings in %s alone, but for holes', (name) => {
    const first = BOARDWALK.map(elementsOf).find((elements) => elements.includes(name));
    expect(first.filter((element) => element !== 'hole')).toEqual([name]);
  });

  const folder = 'tests/fixtures/level-wins';
  test.each(BOARDWALK)('level $number, $name, is won by its stored replay', (level) => {
    const stored = openBytes(
      readFileSync(`${folder}/${readdirSync(folder).sort()[level.number - 1]}`),
    );
    const setup = createSetup({ mode: 'rush', level, seed: stored.setup.seed });
    const { position } = recordFromActions(setup, actionsOf(mainLine(stored)), {});
    expect([stored.position.ending.status, position.ending?.status]).toEqual(['won', 'won']);
  });
});
