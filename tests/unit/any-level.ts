import fc from 'fast-check';
import { Refusal } from '../../src/game/refusal';
import { createSetup } from '../../src/game/setup';
import { readLevelFile } from '../../src/replay/formats/level-file';

const ELEMENT_SIGNS = '_ _ _ ~ = & &~ 1 2 3 1~ F F= C R- G| B+ * Y+& *& @2 @9 G@5&~'.split(' ');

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
      },
      { requiredKeys: [] },
    ),
    cherries: fc.option(
      fc.record({
        more: fc.integer({ min: 1, max: 4 }),
        columns: fc.constantFrom('a', 'bc'),
        atOnce: fc.integer({ min: 1, max: 3 }),
      }),
    ),
  })
  .map(({ rows, cols, density, dice, cherries, ...rest }) => {
    const signOf = (die) =>
      die % 100 < density ? ELEMENT_SIGNS[Math.floor(die / 100) % ELEMENT_SIGNS.length] : '.';
    const layout = Array.from({ length: rows }, (_, row) =>
      dice
        .slice(row * cols, (row + 1) * cols)
        .map(signOf)
        .join(' '),
    );
    try {
      return readLevelFile({
        ...rest,
        goals: { ...rest.goals },
        layout,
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
