import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { extentOf, ticksFor, trailingMeans } from '../../src/ui/stats/scale';
import { fileOf, GAMES, movesOf } from '../fixtures/achievement-games';
import { openPage } from './devices';

const RAINBOW = fileOf(GAMES['high-five'].earns);
const REVIEWED = GAMES['master-puller'].near['87%'];

afterEach(() => vi.restoreAllMocks());

async function openStats(browser) {
  const page = await openPage(browser);
  const modules = [
    await import('../../src/storage/progress/stats'),
    await import('../../src/storage/studies'),
    await import('../../src/ui/stats/figures'),
    await import('../../src/ui/stats/survey'),
  ];
  return Object.assign(page, ...modules, {
    /** As if it had been played here. */
    async keep(file) {
      await page.enter();
      const saved = page.SavedGame.add(page.readGameFile(JSON.parse(JSON.stringify(file))));
      await page.tried();
      return saved;
    },
    async counted(stop, onProgress) {
      await page.enter();
      const { games } = await page.surveyGames(await page.Studies.read(), stop, onProgress);
      await page.tried();
      return games;
    },
  });
}

/** A game of Zen that was finished after so many moves. */
async function finish(page, seed, moves, notes = {}) {
  const game = await page.start(seed, notes);
  await game.play(...Array(moves).fill(0));
  game.session.finish();
  await page.tried();
  return game.session.node.score;
}

describe('which games count', () => {
  test('not one that was received, nor the copy that resuming it makes', async () => {
    const page = await openStats();
    const theirs = { ...RAINBOW, times: [1234] };
    await page.openFile(theirs);
    const copy = { ...theirs, date: '2026-12-21T10:00:00Z', assisted: true };
    await page.keep(copy);
    await page.keep({ ...copy, date: '2026-12-22T10:00:00Z', hints: 1 });
    await page.keep({ ...copy, date: '2026-12-23T10:00:00Z', hints: 1, times: undefined });
    expect(await page.cards()).toHaveLength(4);
    expect(await page.counted()).toEqual([]);
    expect(page.earnings.all.size).toBe(0);
  });

  test('not a bot’s that the first release stored', async () => {
    const page = await openStats();
    await page.keep({ ...RAINBOW, date: undefined, name: 'The search bot' });
    expect(await page.counted()).toEqual([]);
  });

  test('a first try at a challenge, but not a second, nor one that it cut short', async () => {
    const page = await openStats();
    const { termsOf } = await import('../../src/replay/challenge');
    async function answer(theirs, notes) {
      const rival = page.readGameFile(theirs);
      const record = page.createRecord(termsOf(rival), { date: page.startDate(), ...notes });
      new page.Session(record).play(rival.position.action, 800);
      await page.keep(page.writeGameFile(record));
    }
    await answer(RAINBOW, { assisted: true });
    await answer({ ...RAINBOW, mode: 'zen' });
    expect(await page.counted()).toEqual([]);
    await answer(RAINBOW);
    expect(await page.counted()).toMatchObject([{ league: 'rush' }]);
    expect([...page.earnings.all.keys()]).toEqual(['high-five']);
  });

  test('one with help has a record apart, and is in no average', async () => {
    const page = await openStats();
    const alone = [await finish(page, 'a', 2), await finish(page, 'b', 4)];
    const helped = await finish(page, 'c', 30, { hints: 1, assisted: true });
    expect(helped).toBeGreaterThan(Math.max(...alone));
    expect(page.recordsIn(await page.counted())).toMatchObject([
      {
        league: 'zen',
        best: { figure: Math.max(...alone) },
        bestWithHelp: { figure: helped },
        mean: (alone[0] + alone[1]) / 2,
        results: 2,
      },
    ]);
  });

  test('a game that two tabs parted counts once', async () => {
    const page = await openStats();
    const game = await page.start();
    await game.play(0);
    const twin = await (await openPage(page.browser)).resume();
    await game.play(0);
    await twin.play(1);
    expect(await page.cards()).toHaveLength(2);
    expect(await page.counted()).toMatchObject([{ card: { assisted: false } }]);
  });
});

describe('the figures', () => {
  test('a race is won by the fewest moves, and a best score outlasts its game', async () => {
    const page = await openStats();
    const { earns } = GAMES.sprinter;
    await page.keep(fileOf(earns));
    page.bestScores.unassisted.add('classic-2000', 40);
    page.bestScores.unassisted.add('rush', 5000);
    const [rush, race] = page.recordsIn(await page.counted());
    expect(rush.best).toEqual({ figure: 5000 });
    expect(race.best).toMatchObject({
      figure: movesOf(earns).length,
      game: { league: 'classic-2000' },
    });
  });

  test('a medal counts for its day, unless it had help', async () => {
    const page = await openStats();
    const rivals = { bronze: [0, 100], silver: [0, 200], gold: [0, 300] };
    for (const [day, [score, assisted]] of [[99], [100], [250], [299], [300, true]].entries()) {
      const result = { score, stars: 0, assisted: Boolean(assisted) };
      page.dailyLog.add(`2026-12-1${day}`, { onTheDay: true, result, rivals });
    }
    expect(page.MEDALS.map(page.daysWith)).toEqual([1, 2, 0]);
  });

  test('a review that comes later gives accuracy, and the worst miss of each kind', async () => {
    const page = await openStats();
    const { record } = await page.keep(fileOf(REVIEWED));
    expect((await page.counted())[0].review).toBeUndefined();
    page.reviews.add(page.keyOfReview(record.setup), [REVIEWED.review]);
    const games = await page.counted();
    expect(games[0].review.accuracy).toBe(87.1);

    const losses = REVIEWED.review.split(';').map((finding) => Number(finding.split(',')[3]));
    const misses = page.missesIn(games);
    expect(misses.length).toBeGreaterThan(0);
    expect(misses.reduce((sum, { missed }) => sum + missed, 0)).toBe(
      losses.filter((loss) => loss > 80).length,
    );
    for (const { move, loss } of misses) expect(losses[move - 1]).toBe(loss);
  });

  test('a game is replayed once, and again only when it has changed', async () => {
    const page = await openStats();
    const game = await page.start();
    await game.play(0, 0);
    const replaying = vi.fn();
    for (const _ of [1, 2]) await page.counted(undefined, replaying);
    await (await openStats(page.browser)).counted(undefined, replaying);
    expect(replaying).toHaveBeenCalledTimes(1);
    await game.play(0);
    await page.counted(undefined, replaying);
    expect(replaying).toHaveBeenCalledTimes(2);
  });

  test('the study of a game goes with it, and is made again where none can be stored', async () => {
    const page = await openStats();
    const { id } = await page.keep(RAINBOW);
    const row = page.rowOfCard((await page.counted())[0].card);
    expect((await page.Studies.read()).get(row)).toBeDefined();
    const bringBack = await page.deleteGame(id);
    await page.counted();
    expect((await page.Studies.read()).get(row)).toBeUndefined();
    await bringBack();
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('No room', 'QuotaExceededError');
    });
    expect(await page.counted()).toHaveLength(1);
  });

  test('a survey that was cancelled goes on where it stopped', async () => {
    const page = await openStats();
    await page.keep(RAINBOW);
    const stop = new AbortController();
    expect(await page.counted(stop.signal, () => stop.abort())).toEqual([]);
    expect(await page.counted()).toHaveLength(1);
  });
});

describe('an achievement', () => {
  test('outlasts its game, a reload and a move to another browser', async () => {
    const page = await openStats();
    const { id } = await page.keep(RAINBOW);
    await page.counted();
    const earned = page.earnings.get('high-five');
    expect(earned).toMatchObject({ title: 'Rush', move: 1 });
    await page.deleteGame(id);
    const reloaded = await openStats(page.browser);
    expect(await reloaded.counted()).toEqual([]);
    const backup = await reloaded.backUp();
    const other = await openStats();
    await other.restore(backup);
    for (const each of [reloaded, other]) expect(each.earnings.get('high-five')).toEqual(earned);
  });

  test('reaches another tab, and belongs to the earliest game whichever is found first', async () => {
    const first = await openStats();
    const second = await openStats(first.browser);
    await first.keep(RAINBOW);
    await first.counted();
    expect(second.earnings.get('high-five').at).toBe(Date.parse(RAINBOW.date));
    const date = '2026-12-01T10:00:00Z';
    await second.keep({ ...RAINBOW, date });
    await second.counted();
    for (const page of [first, second])
      expect(page.earnings.get('high-five').at).toBe(Date.parse(date));
  });

  test('that is damaged in a backup is dropped by itself', async () => {
    const page = await openStats();
    const sound = { game: 'own-a', title: 'Rush', at: 5, move: 1, code: 'abc' };
    const earned = { twins: sound, crossfire: { ...sound, code: '../?x' }, sprinter: 7 };
    await page.restore({ format: 'taffy-tangle-backup', games: [], stats: { earned } });
    expect([...page.earnings.all]).toEqual([['twins', sound]]);
  });
});

// If this fails, what players have stored no longer opens as it was. Never edit the sample.
describe('the frozen sample', () => {
  const read = () =>
    JSON.parse(readFileSync('tests/fixtures/frozen-storage/v2/stats.json', 'utf8'));

  async function expectWhole(page) {
    const { stats } = read().backup;
    expect((await page.backUp()).stats).toEqual(stats);
    const { unpackCode } = await import('../../src/replay/formats/link');
    const { ACHIEVEMENTS } = await import('../../src/ui/stats/achievements');
    expect(page.earnings.all.size).toBe(20);
    for (const [key, { code, move }] of page.earnings.all) {
      expect(ACHIEVEMENTS.map((each) => each.key)).toContain(key);
      expect(page.readGameFile(unpackCode(code)).position.ply).toBe(move);
    }
  }

  test('opens from its database', async () => {
    const first = await openPage();
    await first.writing(async (transaction) => {
      for (const [key, value] of read().entries)
        await transaction.objectStore('entries').put(value, key);
    });
    await expectWhole(await openStats(first.browser));
  });

  test('opens from its backup', async () => {
    const page = await openStats();
    await page.restore(read().backup);
    await expectWhole(page);
  });
});

describe('a chart', () => {
  test('has two to seven whole, evenly spaced ticks around its values', () => {
    const value = fc.double({ min: 0, max: 1e9, noNaN: true });
    fc.assert(
      fc.property(value, value, (a, b) => {
        const [low, high] = [Math.min(a, b), Math.max(a, b)];
        const ticks = ticksFor(low, high);
        expect(ticks.length).toBeGreaterThanOrEqual(2);
        expect(ticks.length).toBeLessThanOrEqual(7);
        expect(ticks[0]).toBeLessThanOrEqual(low);
        expect(ticks.at(-1)).toBeGreaterThanOrEqual(high);
        expect(ticks.every(Number.isInteger)).toBe(true);
        expect(new Set(ticks.slice(1).map((tick, at) => tick - ticks[at])).size).toBe(1);
      }),
    );
  });

  test('gives one game room above and below, as far as there is any', () => {
    expect(ticksFor(...extentOf([2210]))).toEqual([1500, 2000, 2500, 3000]);
    expect(ticksFor(...extentOf([100], 100))).toEqual([80, 85, 90, 95, 100]);
    expect(extentOf([1000, 9000])).toEqual([1000, 9000]);
  });

  test('averages each value with those just before it', () => {
    expect(trailingMeans([2, 4, 9, 1], 2)).toEqual([2, 3, 6.5, 5]);
  });
});
