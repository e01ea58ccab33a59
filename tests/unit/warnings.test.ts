import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wantedByName } from '../../src/game/goals';
import { warningsOf, warningsOfLevel } from '../../src/game/warnings';
import { BOARDWALK } from '../../src/replay/formats/boardwalk';
import { readLevelFile } from '../../src/replay/formats/level-file';
import { readGameFile } from '../../src/replay/formats/read-file';
import { warningsAt } from '../../src/replay/report';
import { anyLevelSetup } from './any-level';
import { anyPicks, playPicks } from './helpers';

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, 'utf8'));
const atEnd = (record) => warningsAt(record, record.position);

test.each([
  ['cherries', fixture('cherry-can-never-enter.level')],
  [
    'syrup',
    {
      moveLimit: 9,
      goals: { syrup: 'all' },
      layout: ['. . . _ _ ~', '. . . _ _ _', '. . . _ _ _'],
    },
  ],
  [
    'brittle',
    {
      moveLimit: 9,
      goals: { brittle: 'all' },
      layout: ['. . . _ _ 1', '. . . _ _ _', '. . . _ _ _'],
    },
  ],
])('%s that no match can reach gets a warning with its place', (goal, file) => {
  expect(warningsOfLevel(readLevelFile(file))).toMatchObject([
    { code: 'cutOff', place: { field: ['goals', goal], cells: ['f1'] } },
  ]);
});

test('no level of the Boardwalk has a warning', () => {
  expect(
    BOARDWALK.filter((level) => warningsOfLevel(level).length > 0).map(({ number }) => number),
  ).toEqual([]);
});

test('a colour that fudge has eaten is out of reach, unless the refills still list it', () => {
  const file = fixture('goal-eaten-play-goes-on.taffy');
  const record = readGameFile(file);
  expect(warningsAt(record, record.root)).toEqual([]);
  expect(atEnd(record)).toMatchObject([{ code: 'outOfReach', values: { goal: 'purple' } }]);
  expect(atEnd(readGameFile({ ...file, refill: ['', '', '', '', 'P', ''] }))).toEqual([]);
});

test('a goal that was called out of reach is never met', () => {
  fc.assert(
    fc.property(anyLevelSetup, anyPicks, (setup, picks) => {
      const lost = new Set();
      playPicks(setup, picks, ({ world }) => {
        for (const goal of lost) expect(wantedByName(world)[goal]).toBeGreaterThan(0);
        for (const { code, values } of warningsOf(world))
          if (code === 'outOfReach') lost.add(values.goal);
      });
    }),
  );
});

test('a tangled run that is freed and still stands is matched again in the next wave', () => {
  const { position } = readGameFile(fixture('tangled-line-scores-twice.taffy'));
  expect(position.events.filter(({ type }) => type === 'match')).toHaveLength(2);
  expect(position.summary).toMatchObject({ waves: 2 });
});
