import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ACHIEVEMENTS } from '../../src/ui/stats/achievements';
import { fileOf, GAMES, movesOf } from '../fixtures/achievement-games';
import { openPage } from './devices';

const page = await openPage();
const { toTheEnd } = await import('../../src/replay/playing');
const { unpackCode } = await import('../../src/replay/formats/link');
const { earnings, nearest } = await import('../../src/storage/progress/stats');
const { studying } = await import('../../src/ui/stats/study');

/** What a new player would be given for this game. */
async function earnedBy(game, changes = {}) {
  await page.wipe('device');
  const record = page.readGameFile({ ...fileOf(game), ...changes });
  if (game.review) page.reviews.add(page.keyOfReview(record.setup), [game.review]);
  toTheEnd(studying({ record, row: 'own-game', updated: Date.now() }));
  return earnings.all;
}

test('there are twenty achievements, each with its own key and name', () => {
  expect(new Set(ACHIEVEMENTS.map(({ key }) => key)).size).toBe(20);
  expect(new Set(ACHIEVEMENTS.map(({ name }) => name())).size).toBe(20);
  expect(Object.keys(GAMES).sort()).toEqual(ACHIEVEMENTS.map(({ key }) => key).sort());
});

test('the manual lists them as they are', () => {
  const rows = ACHIEVEMENTS.map(({ name, task }) => `| ${name()} | ${task()} |`);
  expect(readFileSync('docs/stats.md', 'utf8')).toContain(rows.join('\n'));
});

describe.each(ACHIEVEMENTS)('$key', ({ key }) => {
  const { earns, near } = GAMES[key];

  test('is earned by a real game, and keeps the moves up to the one that earned it', async () => {
    const { move, code } = (await earnedBy(earns)).get(key);
    expect(move).toBe(movesOf(earns).length);
    expect(unpackCode(code).moves).toEqual(movesOf(earns));
    expect(page.readGameFile(unpackCode(code)).position.ply).toBe(move);
  });

  test.each(Object.entries(near))('is not earned by %s', async (_, game) => {
    expect((await earnedBy(game)).has(key)).toBe(false);
  });

  test('is not earned with a hint or an undo', async () => {
    const times = fileOf(earns).moves.map(() => 900);
    for (const help of [{ hints: 1 }, { undos: 1 }])
      expect((await earnedBy(earns, { ...help, times })).size).toBe(0);
  });
});

test('a near thing is remembered', async () => {
  await earnedBy(GAMES.confectioner.near['3 of 4']);
  expect(nearest.get('confectioner')).toBe(3);
});

test('Blitz earns nothing after its minute, or before its end', async () => {
  const { earns } = GAMES['quick-hands'];
  const taking = (ms) => ({ times: [...movesOf(earns).map((_, at) => (at ? 0 : ms)), 0] });
  expect((await earnedBy(earns, taking(60_000))).has('quick-hands')).toBe(true);
  expect((await earnedBy(earns, taking(60_001))).has('quick-hands')).toBe(false);
  expect((await earnedBy(earns, { moves: movesOf(earns) })).size).toBe(0);
});

test('a review earns nothing while its game is unfinished', async () => {
  expect((await earnedBy(GAMES['sharp-eye'].earns, { finished: false })).has('sharp-eye')).toBe(
    false,
  );
});

test('a board, rules or a level that somebody changed earn nothing', async () => {
  const { earns } = GAMES['high-five'];
  const { board } = page.writeGameFile(page.readGameFile(fileOf(earns)));
  const edited = board.with(7, board[7].replace(/^\w/, '$&+'));
  for (const changes of [{ board: edited }, { rules: { moveLimit: 99 } }, { origin: 'sandbox' }])
    expect((await earnedBy(earns, changes)).size).toBe(0);
  const won = GAMES['home-early'].earns;
  expect((await earnedBy(won, { level: { ...fileOf(won).level, moveLimit: 99 } })).size).toBe(0);
});
