import { expect, onTestFinished, test } from 'vitest';
import french from '../../src/language/compiled/fr.js';
import { ENGLISH, spoken } from '../../src/language/language';
import { ANY_FILTER, applyFilter } from '../../src/ui/library/filter';

const game = (id, more) => ({
  id,
  name: null,
  mode: 'rush',
  origin: 'free',
  seed: 'x',
  level: null,
  status: 'playing',
  updated: 0,
  ...more,
});
const level = (number, name) => ({ origin: 'level', level: { number, name } });

const GAMES = [
  game('rush', { seed: '12345' }),
  game('named', { name: 'Low tide', mode: 'zen', assisted: true }),
  game('daily', { origin: 'daily', seed: '2026-12-25', status: 'won' }),
  game('one', level(1, 'Open for Business')),
  game('twelve', { ...level(12, 'Buried Treasure'), seed: '1', received: true }),
];

test.each([
  ['rush', ['rush']],
  ['Daily', ['daily']],
  ['level 1', ['one']],
  [' LEVEL12 ', ['twelve']],
  ['level', ['one', 'twelve']],
  ['zen tide', ['named']],
  ['received', ['twelve']],
  ['assisted', ['named']],
  ['won 2026-12', ['daily']],
  ['123', ['rush']],
  ['(.*', []],
])('a search for "%s" finds what the cards say', (text, ids) => {
  expect(applyFilter(GAMES, { ...ANY_FILTER, text }).map(({ id }) => id)).toEqual(ids);
});

test.each([
  ['niveau 1', ['one']],
  ['recue', ['twelve']],
  ['REÇUE', ['twelve']],
  ['received', []],
])('in French, a search for "%s" finds what the French cards say', (text, ids) => {
  spoken.value = french;
  onTestFinished(() => {
    spoken.value = ENGLISH;
  });
  expect(applyFilter(GAMES, { ...ANY_FILTER, text }).map(({ id }) => id)).toEqual(ids);
});
