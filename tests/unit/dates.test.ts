import { expect, test } from 'vitest';
import { addDays, isDate, localDate, streakOf } from '../../src/storage/dates';

test('dates are reckoned by the calendar, across months, leap days and clock changes', () => {
  expect([addDays('2026-12-31', 1), addDays('2028-03-01', -1), addDays('2027-03-28', 1)]).toEqual([
    '2027-01-01',
    '2028-02-29',
    '2027-03-29',
  ]);
  expect(['2026-12-25', '2026-02-30', '2026-13-01', '25.12.2026'].map(isDate)).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect([
    localDate(new Date(2026, 11, 25, 0, 1)),
    localDate(new Date(2026, 11, 25, 23, 59)),
  ]).toEqual(['2026-12-25', '2026-12-25']);
});

test.each([
  ['2026-12-25', 3, 'includes today'],
  ['2026-12-26', 3, 'waits while today is still open'],
  ['2026-12-27', 0, 'ends after a missed day'],
  ['2026-12-24', 3, 'survives travelling back into yesterday'],
])('on %s the streak is %i: it %s', (today, streak) => {
  expect(streakOf(new Set(['2026-12-20', '2026-12-23', '2026-12-24', '2026-12-25']), today)).toBe(
    streak,
  );
});
