import fc from 'fast-check';
import { Refusal } from '../../src/game/refusal';
import { createSetup } from '../../src/game/setup';
import { readLevelFile } from '../../src/replay/formats/level-file';

const ELEMENT_SIGNS = '_ _ _ ~ = & &~ 1 2 3 1~ F F= C R- G| B+ * Y+& *& @2 @9 G@5&~'.split(' ');

const place = fc.tuple(fc.nat(8), fc.nat(8));
const fixtures = fc.record({
  gulls: fc.boolean(),
  pipes: fc.array(fc.tuple(place, place), { maxLength: 3 }),
  belt: fc.option(fc.tuple(place, fc.array(fc.nat(3), { minLength: 1, maxLength: 9 }))),
  machine: fc.option(
    fc.record({
      col: fc.nat(8),
      makes: fc.constantFrom('@3', 'R@1', '+', '-', '*', 'B|'),
      every: fc.integer({ min: 1, max: 4 }),
      atOnce: fc.integer({ min: 1, max: 3 }),
    }),
  ),
});

/** A level's fields for those of the fixtures that fit on its cells. */
function fieldsOf({ gulls, pipes, belt, machine }, cells) {
  const [rows, cols] = [cells.length, cells[0].length];
  const inside = ([row, col]) => [row % rows, col % cols];
  const exists = ([row, col]) => (cells[row]?.[col] ?? '_') !== '_';
  const name = ([row, col]) => `${'abcdefghi'[col]}${row + 1}`;
  const path = belt ? [inside(belt[0])].filter(exists) : [];
  for (const way of path.length > 0 ? belt[1] : []) {
    const [row, col] = path.at(-1);
    const next = [row + [0, 1, 0, -1][way], col + [1, 0, -1, 0][way]];
    if (exists(next) && !path.map(name).includes(name(next))) path.push(next);
  }
  const { col, ...rest } = machine ?? {};
  return {
    gulls,
    pipes: pipes
      .map((ends) => ends.map(inside))
      .filter((ends) => ends.every(exists))
      .map((ends) => ends.map(name).join('>')),
    belts: path.length > 1 ? [path.map(name).join(' ')] : [],
    machines: machine ? [{ column: 'abcdefghi'[col % cols], ...rest }] : [],
  };
}

/** Any shape and any mix of elements, from nearly open boards to ones too cramped to play. */
export const anyLevel = fc
  .record({
    rows: fc.integer({ min: 3, max: 9 }),
    cols: fc.integer({ min: 3, max: 9 }),
    kinds: fc.integer({ min: 4, max: 6 }),
    density: fc.constantFrom(10, 20, 30, 45, 70),
    dice: fc.array(fc.noBias(fc.nat(9999)), { minLength: 81, maxLength: 81 }),
    moveLimit: fc.integer({ min: 1, max: 12 }),
    goals: fc.record(
      {
        score: fc.integer({ min: 1, max: 2000 }),
        red: fc.integer({ min: 1, max: 15 }),
        syrup: fc.constant('all'),
        brittle: fc.constant('all'),
        cherries: fc.integer({ min: 1, max: 2 }),
        fuses: fc.constant(1),
        striped: fc.constant(1),
      },
      { requiredKeys: [] },
    ),
    built: fc.option(fixtures, { freq: 3 }),
    cherries: fc.option(
      fc.record({
        more: fc.integer({ min: 1, max: 4 }),
        columns: fc.constantFrom('a', 'bc'),
        atOnce: fc.integer({ min: 1, max: 3 }),
      }),
    ),
  })
  .map(({ rows, cols, density, dice, cherries, built, ...rest }) => {
    const signs = built?.gulls ? [...ELEMENT_SIGNS, 'O^', 'P^', 'B^', 'Y^&'] : ELEMENT_SIGNS;
    const signOf = (die) =>
      die % 100 < density ? signs[Math.floor(die / 100) % signs.length] : '.';
    const cells = Array.from({ length: rows }, (_, row) =>
      dice.slice(row * cols, (row + 1) * cols).map(signOf),
    );
    try {
      return readLevelFile({
        ...rest,
        goals: { ...rest.goals },
        layout: cells.map((row) => row.join(' ')),
        ...(built && fieldsOf(built, cells)),
        ...(cherries && { cherries: { ...cherries } }),
      });
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  })
  .filter((level) => level !== null);

export const anyLevelSetup = fc
  .tuple(anyLevel, fc.nat(999))
  .map(([level, seed]) => createSetup({ mode: 'rush', level, seed: String(seed) }));
