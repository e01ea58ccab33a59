import { afterEach, expect, test } from 'vitest';
import german from '../../src/language/compiled/de.js';
import { ENGLISH, spoken } from '../../src/language/language';
import { gameTitle } from '../../src/page/words';
import { PUZZLES } from '../../src/replay/formats/puzzle-book';
import { addDays } from '../../src/storage/dates';
import { puzzleOf } from '../../src/ui/puzzles/daily-puzzle';

afterEach(() => {
  spoken.value = ENGLISH;
});

const titleOf = (level) => gameTitle({ mode: 'rush', level });

test('a bundled puzzle is shown under its translated name, and any other level as it was typed', () => {
  const { level } = PUZZLES[0];
  expect(titleOf(level)).toBe('Clean Plate');
  spoken.value = german;
  expect(titleOf(level)).toBe('Leerer Teller');
  expect(titleOf({ ...level, puzzle: undefined })).toBe('Clean Plate');
  for (const name of ['constructor', 'Puzzle of 31 Feb 2027', '1 2027', ''])
    expect(titleOf({ ...level, name })).toBe(name);
});

test('a day’s puzzle has an English name for files and links, and is shown with a translated one', () => {
  spoken.value = german;
  const { level } = puzzleOf('2026-12-31');
  expect([level.name, titleOf(level)]).toEqual([
    'Puzzle of 31 Dec 2026',
    'Rätsel vom 31. Dez. 2026',
  ]);
  for (let days = 0; days < 365; days += 28)
    expect(titleOf(puzzleOf(addDays('2027-01-02', days)).level)).toMatch(/^Rätsel vom .* 202/);
});
