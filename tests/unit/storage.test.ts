import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { afterEach, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { killPage, newBrowser, openPage } from './devices';

let a;
let b;
beforeAll(async () => {
  [a, b] = [await openPage(), await openPage()];
});
beforeEach(async () => {
  await a.wipe('a');
  await b.wipe('b');
});
afterEach(() => vi.restoreAllMocks());

const fileOf = (page, { saved }) => page.writeGameFile(saved.record);
const copy = async (from, to) => to.restore(await from.backUp());
const refuse = (name) => () => {
  throw new DOMException('No', name);
};

describe('one game has one card', () => {
  test.each([0, 2])(
    'after a backup, a deleted variation, %i more moves and a restore',
    async (more) => {
      const first = await a.start();
      await first.play(0, 0);
      first.session.undo();
      await first.play(1);
      const backup = await a.backUp();
      const game = await a.resume();
      a.prune(game.saved.record, game.saved.record.root.children[0].children[1]);
      await game.saved.save();
      await game.play(...Array(more).fill(0));
      expect(await a.restore(backup)).toMatchObject({ added: 0, updated: 0, known: 1 });
      expect(await a.cards()).toMatchObject([{ moves: 2 + more, size: 2 + more }]);
    },
  );

  test('after its file and then a later backup reach another device', async () => {
    const game = await a.start();
    await game.play(0);
    await b.openFile(fileOf(a, game));
    expect(await b.cards()).toMatchObject([{ moves: 1, received: true }]);
    await game.play(0, 0);
    await copy(a, b);
    expect(await b.cards()).toMatchObject([{ moves: 3, received: false }]);

    await b.deleteGame((await b.cards())[0].id);
    expect(await b.cards()).toEqual([]);
  });

  test('when its own file is opened, which stays its own', async () => {
    const game = await a.start();
    await game.play(0);
    const file = fileOf(a, game);
    await game.play(0);
    expect(await a.openFile(file)).toBe(game.saved.id);
    expect(await a.cards()).toMatchObject([{ moves: 2, received: false }]);
  });

  test('and two once it has parted, however often they are restored', async () => {
    const here = await a.start();
    await here.play(0);
    await copy(a, b);
    const there = await b.resume();
    await there.play(1);
    for (let round = 0; round < 3; round++) {
      await here.play(0);
      await there.play(0);
      await copy(a, b);
      await copy(b, a);
    }
    for (const page of [a, b]) {
      expect((await page.cards()).map(({ moves }) => moves).sort()).toEqual([4, 5]);
    }
    expect(fileOf(a, await a.resume(here.saved.id))).toEqual(fileOf(a, here));

    await (await a.resume(here.saved.id)).saved.rename('Mine');
    const bringBack = await a.deleteGame(there.saved.id);
    expect(await a.cards()).toMatchObject([{ moves: 4, name: 'Mine' }]);
    await bringBack();
    expect((await a.cards()).map(({ name }) => name).sort()).toEqual(['Mine', null]);
  });

  test('but two games begun on one board at one moment are two', async () => {
    vi.spyOn(Date.prototype, 'toISOString').mockReturnValue('2026-12-25T10:00:00.000Z');
    for (const page of [a, b]) await (await page.start()).play(0);
    await copy(a, b);
    expect(await b.cards()).toHaveLength(2);
  });

  test('and files without a date are told apart by their moves', async () => {
    const game = await a.start();
    await game.play(0, 0);
    const { moves } = fileOf(a, game);
    for (const some of [moves, moves.slice(0, 1), moves]) {
      await b.openFile({ mode: 'zen', seed: 7, moves: some });
    }
    expect(await b.cards()).toHaveLength(2);
  });
});

test('a finished game stays so when an unfinished copy is renamed, until that is taken back', async () => {
  const game = await a.start();
  await game.play(0);
  await copy(a, b);
  await a.enter();
  game.session.finish();
  await a.tried();
  await (await b.resume()).saved.rename('Mine');
  await copy(b, a);
  await copy(a, b);
  for (const page of [a, b])
    expect(await page.cards()).toMatchObject([{ status: 'over', name: 'Mine' }]);
  (await b.resume()).session.undo();
  await copy(b, a);
  expect(await a.cards()).toMatchObject([{ status: 'playing', name: 'Mine' }]);
});

test('a second tab is no free undo', async () => {
  const first = await a.start();
  await first.play(0);
  const second = await a.resume();
  await first.play(0, 0);
  await second.play(1);
  await first.play(0);
  const cards = (await a.cards()).map(({ moves, assisted }) => [moves, assisted]);
  expect(cards.sort()).toEqual([
    [2, true],
    [4, false],
  ]);
});

test('a game played while the clock was a year fast is the latest only when it is played again', async () => {
  let now = Date.now() + 365 * 86_400_000;
  vi.spyOn(Date, 'now').mockImplementation(() => now++);
  const latest = async () => (await a.cards())[0].seed;
  await (await a.start('fast')).play(0);
  now -= 365 * 86_400_000;
  await (await a.start('right')).play(0);
  expect(await latest()).toBe('right');
  await (await a.resume((await a.cards())[1].id)).play(0);
  expect((await a.cards())[0]).toMatchObject({ seed: 'fast', moves: 2 });
  await (await a.resume((await a.cards())[1].id)).play(0);
  expect(await latest()).toBe('right');
});

describe('a name', () => {
  test('in a later file reaches a received game that has none', async () => {
    const game = await a.start();
    await game.play(0);
    await b.openFile(fileOf(a, game));
    await b.openFile({ ...fileOf(a, game), name: 'Lucky' });
    expect(await b.cards()).toMatchObject([{ name: 'Lucky', received: true }]);
  });

  test('reaches another device, even one that has played on, and so does taking it away', async () => {
    await (await a.start()).play(0);
    await copy(a, b);
    await (await a.resume()).saved.rename('Low tide');
    await (await b.resume()).play(0);
    expect(await copy(a, b)).toMatchObject({ added: 0, updated: 1 });
    expect(await b.cards()).toMatchObject([{ moves: 2, name: 'Low tide' }]);
    await (await b.resume()).saved.rename(null);
    await copy(b, a);
    expect(await a.cards()).toMatchObject([{ moves: 2, name: null }]);
  });

  test('given in a second tab stays on the game that the first plays on', async () => {
    const first = await openPage();
    const game = await first.start();
    await game.play(0);
    const second = await openPage(first.browser);
    const stale = await second.resume();
    await game.play(0);
    await stale.saved.rename('Low tide');
    await game.play(0);
    await game.play(0);
    expect(await second.cards()).toMatchObject([{ moves: 4, name: 'Low tide' }]);
    expect(game.saved.record.notes.name).toBe('Low tide');
  });
});

test('a file never changes a game of your own, though it goes on from it', async () => {
  const game = await a.start();
  await game.play(0);
  await copy(a, b);
  const friends = await b.resume();
  friends.session.noteHelp('hint');
  await friends.play(0, 0);
  await a.openFile(fileOf(b, friends));
  expect((await a.cards()).sort((x, y) => x.moves - y.moves)).toMatchObject([
    { moves: 1, received: false, assisted: false },
    { moves: 3, received: true, assisted: true },
  ]);
});

describe('progress', () => {
  const WON = { moves: [0, 3, 1, 4, 2], shown: 5, computer: null };
  const tally = (page) => page.tallyOf(page.rivalries.get('human'));

  test('an empty Tic-Tac-Toe never beats a real one, and tallies add up once', async () => {
    await a.enter();
    a.storeBout('human', WON, true);
    a.storeBout('human', { moves: [4], shown: 1, computer: null });
    await b.enter();
    for (const _ of [1, 2, 3]) b.storeBout('human', { moves: [], shown: 0, computer: null });
    await copy(b, a);
    await copy(a, b);
    for (const page of [a, b]) {
      expect([page.rivalries.get('human').moves, tally(page)]).toEqual([[4], [1, 0, 0]]);
    }
    b.storeBout('human', WON, true);
    await a.enter();
    a.storeBout('human', WON, true);
    const before = await b.backUp();
    for (const _ of [1, 2]) await a.restore(before);
    expect(tally(a)).toEqual([3, 0, 0]);

    const undo = a.resetTally('human');
    await a.restore(before);
    expect(tally(a)).toEqual([0, 0, 0]);
    undo();
    expect(tally(a)).toEqual([3, 0, 0]);
  });

  test('a daily played late never beats one played on the day', async () => {
    const result = (score) => ({ score, stars: 1, assisted: false });
    await b.enter();
    b.noteResult('2026-12-24', false, result(9000));
    await a.enter();
    for (const day of [23, 24, 25]) a.noteResult(`2026-12-${day}`, true, result(3000));
    a.noteResult('2026-12-24', true, result(4000));
    await copy(a, b);
    await copy(b, a);
    for (const page of [a, b]) {
      expect(page.dailyStreak('2026-12-25')).toBe(3);
      expect(page.dailyLog.get('2026-12-24').result.score).toBe(3000);
    }
  });

  test.each([[[0, 1]], [[1, 0]]])(
    'a level’s assisted score is kept apart, in order %j',
    async (order) => {
      const wins = [
        { stars: 3, score: 9000, assisted: true },
        { stars: 1, score: 2000, assisted: false },
      ];
      await a.enter();
      for (const index of order) a.levelWins.add(1, wins[index]);
      expect(a.levelWins.get(1)).toEqual({
        stars: 3,
        score: 2000,
        assisted: false,
        assistedScore: 9000,
      });
    },
  );

  test('a damaged entry in a backup is dropped by itself', async () => {
    const won = '{"1":{"stars":9},"__proto__":{},"2":{"stars":2,"score":5,"assisted":true}}';
    await a.restore({ levels: { won: JSON.parse(won) }, daily: 7, games: [] });
    expect([...a.levelWins.all.keys()]).toEqual(['2']);
  });

  test('a new kind needs only a schema and a merge rule', async () => {
    const medals = ({ Collection }) => [
      new Collection({
        name: 'medals',
        key: v.string(),
        schema: v.number(),
        merge: (x, y) => Math.max(x, y),
      }),
    ];
    const first = await openPage(newBrowser(), medals);
    const second = await openPage(first.browser, medals);
    await first.enter();
    first.more[0].add('gold', 2);
    const reloaded = await openPage(first.browser, medals);
    const elsewhere = await openPage(newBrowser(), medals);
    await copy(second, elsewhere);
    expect([second, reloaded, elsewhere].map(({ more }) => more[0].get('gold'))).toEqual([2, 2, 2]);
  });
});

describe('durability', () => {
  const rescued = ({ localStorage }) =>
    Object.keys(localStorage).filter((key) => key.includes('rescued'));

  async function expectRescue(browser) {
    expect(rescued(browser)).toHaveLength(1);
    vi.restoreAllMocks();
    killPage();
    const next = await openPage(browser);
    expect(await next.cards()).toMatchObject([{ moves: 2 }]);
    expect(next.levelWins.get(1).stars).toBe(2);
    expect(rescued(browser)).toEqual([]);
  }

  test('what a failed write held is rescued at once', async () => {
    const page = await openPage();
    const game = await page.start();
    await game.play(0);
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(refuse('QuotaExceededError'));
    page.levelWins.add(1, { stars: 2, score: 10, assisted: false });
    await game.play(0);
    await expectRescue(page.browser);
  });

  test('what is still on its way is rescued when the page is hidden, and other tabs hear of it', async () => {
    const other = await openPage();
    const page = await openPage(other.browser);
    const game = await page.start();
    await game.play(0);
    const stuck = vi.spyOn(IDBObjectStore.prototype, 'get').mockReturnValue(new Promise(() => {}));
    void game.play(0);
    await vi.waitFor(() => expect(stuck).toHaveBeenCalled());
    page.levelWins.add(1, { stars: 2, score: 10, assisted: false });
    expect(rescued(page.browser)).toEqual([]);
    expect(other.levelWins.get(1)).toBeUndefined();
    page.hide();
    expect(other.levelWins.get(1).stars).toBe(2);
    await expectRescue(page.browser);
  });

  test.each(['get', 'put'])('a move whose %s failed is stored with the next', async (method) => {
    const game = await a.start();
    await game.play(0);
    vi.spyOn(IDBObjectStore.prototype, method).mockImplementationOnce(refuse('UnknownError'));
    await game.play(0);
    await game.play(0);
    expect(a.hasUnsaved()).toBe(false);
    expect(fileOf(a, await a.resume())).toEqual(fileOf(a, game));
  });

  test('a game and the stars that it earned are one transaction', async () => {
    const game = await a.start();
    await game.play(0);
    const transactions = vi.spyOn(IDBDatabase.prototype, 'transaction');
    game.session.finish();
    a.levelWins.add(1, { stars: 2, score: 10, assisted: false });
    await a.tried();
    expect(transactions).toHaveBeenCalledTimes(1);
  });

  test('a move writes no more in a long game than in a new one', async () => {
    const written = async (length) => {
      const { saved, play } = await a.start(`${length}`);
      await play(...Array(length).fill(0));
      await saved.save();
      const game = await a.resume(saved.id);
      const put = vi.spyOn(IDBObjectStore.prototype, 'put');
      await game.play(0);
      const { length: characters } = JSON.stringify(put.mock.calls);
      put.mockRestore();
      return characters;
    };
    expect(await written(1000)).toBeLessThan(1.1 * (await written(1)));
  });

  test('the journal of a long sitting is folded in, and loses nothing', async () => {
    const game = await a.start();
    for (let move = 0; move < 320; move++) await game.play(move);
    const journalled = await a.reading((transaction) => transaction.objectStore('journal').count());
    expect(journalled).toBeLessThan(256);
    expect(fileOf(a, await a.resume())).toEqual(fileOf(a, game));
  });

  test('a damaged row hides no other, and outlives a write to its place', async () => {
    const [game, other] = [await a.start('1'), await a.start('2')];
    await other.play(0);
    const [row, otherRow] = [game, other].map(({ saved }) => saved.id.split('/')[0]);
    await a.writing(async (transaction) => {
      await transaction.objectStore('saves').put('junk', row);
      for (const key of [row, otherRow]) await transaction.objectStore('heads').put(7, key);
    });
    expect(await a.listGames()).toMatchObject({ games: [{ moves: 1 }], damaged: [row] });
    await game.play(0);
    const { games, damaged } = await a.listGames();
    expect([games.length, await a.readDamage(damaged[0])]).toEqual([2, 'junk']);
  });
});

describe('a restore', () => {
  const twenty = JSON.parse(readFileSync('tests/fixtures/backup-20-games.json', 'utf8'));
  const levels = { won: { 1: { stars: 2, score: 3000, assisted: false } } };
  const many = (count) => ({
    levels,
    games: Array.from({ length: count }, (_, seed) => ({
      file: JSON.stringify({ mode: 'zen', seed, origin: 'sandbox' }),
    })),
  });

  test('counts what it stored, and nothing when it could not', async () => {
    const put = vi.spyOn(IDBObjectStore.prototype, 'put');
    put.mockImplementation(refuse('QuotaExceededError'));
    expect(await a.restore(twenty)).toMatchObject({ added: 0, stopped: { code: 'cannotWrite' } });
    await expect(a.restore({ ...twenty, levels })).rejects.toThrow('full or switched off');
    expect([await a.cards(), a.levelWins.all.size]).toEqual([[], 0]);
    put.mockRestore();
    expect(await a.restore(twenty)).toMatchObject({ added: 20, known: 0, stopped: null });
    expect(await a.restore(twenty)).toMatchObject({ added: 0, known: 20, stopped: null });
  });

  test('asks blocked storage once', async () => {
    const page = await openPage();
    vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(refuse('InvalidStateError'));
    const opens = vi.spyOn(page.browser.indexedDB, 'open');
    await expect(page.restore(many(200))).rejects.toThrow('full or switched off');
    expect(opens.mock.calls.length).toBeLessThanOrEqual(1);
  });

  test('stores progress before any game, can be cancelled, and goes on when repeated', async () => {
    const stop = new AbortController();
    const onProgress = ({ done }) => {
      if (done === 0) expect(a.levelWins.get(1).stars).toBe(2);
      if (done === 69) stop.abort();
    };
    expect(await a.restore(many(120), { signal: stop.signal, onProgress })).toMatchObject({
      added: 70,
      stopped: 'cancelled',
    });
    expect(await a.cards()).toHaveLength(70);
    expect(await a.restore(many(120))).toMatchObject({ added: 50, known: 70 });
  });

  test('asks the database in proportion to its games', async () => {
    const requests = async (count) => {
      await a.wipe('a');
      await a.restore(many(count));
      const spies = ['get', 'getAll', 'put'].map((name) =>
        vi.spyOn(IDBObjectStore.prototype, name),
      );
      await a.restore(many(count));
      const total = spies.reduce((sum, spy) => sum + spy.mock.calls.length, 0);
      vi.restoreAllMocks();
      return total;
    };
    expect(await requests(200)).toBeLessThanOrEqual(2 * (await requests(100)));
  });
});

test.each(['get', 'getAll', 'getAllKeys'])(
  'a backup knows that it is not whole, if any %s fails',
  async (method) => {
    await (await a.start()).play(0);
    const real = IDBObjectStore.prototype[method];
    const spy = vi.spyOn(IDBObjectStore.prototype, method);
    expect(await a.makeBackup()).toMatchObject({ incomplete: false, games: 1 });
    const { length } = spy.mock.calls;
    expect(length).toBeGreaterThan(0);
    for (let failing = 0; failing < length; failing++) {
      let calls = 0;
      spy.mockImplementation(function (...args) {
        return calls++ === failing ? refuse('UnknownError')() : real.apply(this, args);
      });
      expect(await a.makeBackup()).toMatchObject({ incomplete: true });
    }
  },
);
