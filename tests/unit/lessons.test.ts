import { beforeAll, expect, test } from 'vitest';
import { Game } from '../../src/game/game';
import { MECHANICS } from '../../src/game/mechanics';
import { createSetup } from '../../src/game/setup';
import { BOARDWALK } from '../../src/replay/formats/boardwalk';
import { createRecord, gameAt, recordAction } from '../../src/replay/record';
import { isDone } from '../../src/ui/lessons/already-done';
import { cardRow } from '../../src/ui/lessons/card-row';
import { nextLesson } from '../../src/ui/lessons/syllabus';
import { comboLooks, loadedLooks, loadLooks, lookOf } from '../../src/view/looks';

beforeAll(() => loadLooks(MECHANICS));

function opening(level, seed) {
  const game = Game.start(createSetup({ mode: 'rush', level, seed }));
  game.settle();
  return game;
}

const pupil = (seen, tools = []) => ({
  hasSeen: (name) => seen.has(name),
  hasDone: () => false,
  knows: () => false,
  tools,
});

test('whatever a level can hold has a lesson', () => {
  const untaught = MECHANICS.filter(({ name }) => !lookOf(name).lessons && !lookOf(name).tools);
  // The clock is no part of any level.
  expect(untaught.map(({ name }) => name)).toEqual(['countdown']);
  for (const { special } of MECHANICS)
    for (const { name } of special?.combos ?? [])
      expect(comboLooks()[name].lesson()).toMatch(/^Swap/);
});

const FIRST_TAUGHT = {
  1: 'swap',
  2: 'striped craft',
  3: 'wrapped craft',
  4: 'striped-wrapped',
  5: 'syrup wipe',
  6: 'rainbow craft',
  8: 'rainbow-plain',
  9: 'brittle crack',
  14: 'cherry fall',
  17: 'tangle untie',
  25: 'fudge crack',
  41: 'gull craft',
  49: 'fuse defuse',
  57: 'belt convey',
  65: 'pipe pipe',
  73: 'machine spawn',
};

test.each(Object.entries(FIRST_TAUGHT))(
  'level %s opens on a legal move that teaches "%s"',
  (number, name) => {
    const earlier = Object.entries(FIRST_TAUGHT).filter(
      ([other]) => Number(other) < Number(number),
    );
    for (let seed = 0; seed < 12; seed++) {
      const game = opening(BOARDWALK[Number(number) - 1], `lesson-${seed}`);
      const lesson = nextLesson(game, pupil(new Set(earlier.map(([, seen]) => seen))));
      expect(lesson?.name).toBe(name);
      expect(game.objectionTo(lesson.action)).toBeNull();
    }
  },
);

test('a special that a board offers by chance is not taught before its level', () => {
  for (let seed = 0; seed < 12; seed++)
    expect(nextLesson(opening(BOARDWALK[0], `${seed}`), pupil(new Set(['swap'])))).toBeUndefined();
});

test('each tool that is aimed gets one lesson, with an action that can be played', () => {
  const tools = loadedLooks().flatMap((look) => look.tools ?? []);
  const game = opening(BOARDWALK[39], 'tools');
  const seen = new Set(['swap']);
  const taught = [];
  for (
    let lesson = nextLesson(game, pupil(seen, tools));
    lesson;
    lesson = nextLesson(game, pupil(seen, tools))
  ) {
    expect(game.objectionTo(lesson.action)).toBeNull();
    seen.add(lesson.name);
    if (lesson.tool) taught.push(lesson.name);
  }
  expect(taught).toEqual(['hammer', 'slip', 'stir']);
});

test('a player who has often won with a mechanic is not taught it', () => {
  const game = opening(BOARDWALK[4], 'known');
  expect(nextLesson(game, { ...pupil(new Set(['swap'])), knows: () => true })).toBeUndefined();
});

test.each([4, 5, 8, 9, 14, 17, 49])(
  'level %i does not teach what the player has already done in that game',
  (number) => {
    const record = createRecord(
      createSetup({ mode: 'rush', level: BOARDWALK[number - 1], seed: 'done' }),
    );
    const game = gameAt(record, record.root);
    const newcomer = pupil(
      new Set(Object.values(FIRST_TAUGHT).filter((name) => name !== FIRST_TAUGHT[number])),
    );
    const { name, action } = nextLesson(game, newcomer);
    const node = recordAction(record, record.root, gameAt(record, record.root), action);

    expect(isDone(record, record.root, name)).toBe(false);
    expect(isDone(record, node, name)).toBe(true);
    expect(isDone(record, node, 'rainbow-rainbow')).toBe(false);
    const hasDone = (lesson) => isDone(record, node, lesson);
    expect(nextLesson(game, { ...newcomer, hasDone })?.name).not.toBe(name);
  },
);

test.each([
  ['a high move', [8, 9], [], 5],
  ['a low move', [43, 44], [], 0],
  ['a low move that brings down a piece of the top row', [43, 44], [1], 1],
])('on a wide screen the card keeps clear of %s', (_, move, shown, row) => {
  expect(cardRow({ rows: 7, cols: 7, holes: [] }, move, shown)).toBe(row);
});
