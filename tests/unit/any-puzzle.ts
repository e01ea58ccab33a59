import fc from 'fast-check';
import { sketch } from '../../src/game/lay-out';
import { hasLegalMove } from '../../src/game/moves';
import { Refusal } from '../../src/game/refusal';
import { createSetup } from '../../src/game/setup';
import { readLevelFile } from '../../src/replay/formats/level-file';

const SIGNS = `${'R B '.repeat(9)} G G G R- B| R+ * 1 2 C R& B~ R= B@2 R@3`.split(/ +/);
const GOALS = [
  { taffies: 'all' },
  { taffies: 'all' },
  { red: 9 },
  { red: 6, blue: 6 },
  { red: 7, blue: 7 },
  { score: 200 },
  { syrup: 'all' },
  { cherries: 1 },
  { brittle: 'all', blue: 3 },
  { striped: 1 },
];
const FIXTURES = [{}, {}, { belts: ['a4 b4 c4'] }, { pipes: ['a4>d1'] }, { moveLimit: 2 }];

/** Stacks the signs in columns of these heights, passing over any that would make a run. */
function layoutOf(heights, signs) {
  const rows = Array.from({ length: 4 }, () => heights.map(() => '0'));
  const waiting = [...signs];
  heights.forEach((height, col) => {
    for (let row = 3; row > 3 - height; row--) {
      const isRun = (sign, down, left) =>
        [1, 2].every((far) => rows[row + far * down]?.[col - far * left]?.[0] === sign[0]);
      const at = waiting.findIndex((sign) => !isRun(sign, 1, 0) && !isRun(sign, 0, 1));
      [rows[row][col]] = waiting.splice(at, 1);
    }
  });
  return rows.map((row) => row.join(' '));
}

/** A small puzzle with any of the elements that one can have. */
export const anyPuzzleSetup = fc
  .tuple(
    fc.array(fc.integer({ min: 2, max: 4 }), { minLength: 5, maxLength: 5 }),
    fc.noBias(fc.array(fc.constantFrom(...SIGNS), { minLength: 30, maxLength: 30 })),
    fc.noBias(fc.constantFrom(...GOALS)),
    fc.noBias(fc.constantFrom(...FIXTURES)),
  )
  .map(([heights, signs, goals, more]) => {
    try {
      const layout = layoutOf(heights, signs);
      return createSetup({
        mode: 'rush',
        level: readLevelFile({ puzzle: true, goals, layout, ...more }),
      });
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  })
  .filter((setup) => setup && hasLegalMove(sketch(setup)));
