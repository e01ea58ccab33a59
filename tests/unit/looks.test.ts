import { beforeAll, expect, test } from 'vitest';
import { MECHANICS } from '../../src/game/mechanics';
import { recipeOf } from '../../src/game/notation';
import { BOARDWALK } from '../../src/replay/formats/boardwalk';
import { readLevelFile } from '../../src/replay/formats/level-file';
import { loadLooks, lookOf } from '../../src/view/looks';
import { LAYERS } from '../../src/view/stage/sheet';

beforeAll(() => loadLooks(MECHANICS));

const fixturesOf = (name, changes) =>
  lookOf(name).fixturesOf(
    readLevelFile({
      moveLimit: 9,
      goals: { red: 50 },
      layout: ['. . . .', '. ~ = .', '. . . .', '. . . .'],
      ...changes,
    }),
  );

test.each(['striped', 'wrapped', 'gull'])('a %s goal shows that any colour counts', (name) => {
  const kinds = lookOf(name).goal.icon.pieces.map((piece) => recipeOf(piece).kind);
  expect(new Set(kinds).size).toBe(3);
});

test('a machine that makes any colour looks unlike one that makes a single colour', () => {
  const modelOf = (makes) =>
    fixturesOf('machine', { machines: [{ column: 'a', makes, every: 3 }] })[0].props[0].model;
  const single = [...'ROYGBP'].map((letter) => modelOf(`${letter}+`));
  expect(new Set([...single, modelOf('+')]).size).toBe(7);
});

test('a belt shows above syrup, and below the taffies', () => {
  const showsThrough = ({ model }) =>
    LAYERS[model.sheet.layer] > LAYERS.ground && LAYERS[model.sheet.layer] < LAYERS.taffies;
  const cells = fixturesOf('belt', { belts: ['a2 b2 c2 d2'] });
  expect(cells.map(({ props }) => props.some(showsThrough))).toEqual([false, true, true, false]);
});

test('no two pipes of a Boardwalk level have the same colour', () => {
  for (const level of BOARDWALK) {
    const collars = lookOf('pipe')
      .fixturesOf(level)
      .map(({ props }) => props[0].model);
    expect(new Set(collars).size, level.name).toBe(collars.length);
  }
});
