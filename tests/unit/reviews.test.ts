import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { playGame } from '../../src/bot/bots';
import { describeReason } from '../../src/bot/reason-words';
import { reviewGame } from '../../src/bot/review';
import { createSetup } from '../../src/game/setup';
import { readGameFile } from '../../src/replay/formats/read-file';
import { writeGameFile } from '../../src/replay/formats/write-file';
import { actionsOf, recordFromActions } from '../../src/replay/from-actions';
import { createRecord, mainLine } from '../../src/replay/record';
import { reviews } from '../../src/storage/progress/reviews';
import { readFinding, writeFinding } from '../../src/ui/coach/finding-text';
import { openPage } from './devices';

const asked = vi.hoisted(() => []);
vi.mock('../../src/ui/coach/ask-bot', () => ({
  askBot(_name, share, listeners) {
    asked.push({ share, ...listeners });
    return () => {};
  },
}));

const read = (path) => JSON.parse(readFileSync(`tests/fixtures/${path}.json`, 'utf8'));
const asStored = (finding) =>
  'expected' in finding ? { ...finding, expected: Math.round(finding.expected) } : finding;

const SETUP = createSetup({ mode: 'rush', seed: '7' });
const { moves: MOVES } = playGame(SETUP, 'random', 4);
const FOUND = [...reviewGame(SETUP, MOVES)].map(asStored);

describe('a stored review', () => {
  test('comes back after a reload and from a backup, at under 60 bytes a move', async () => {
    const page = await openPage();
    page.storeFindings(SETUP, FOUND);
    expect((await openPage(page.browser)).storedFindings(SETUP, MOVES)).toEqual(FOUND);
    const backup = await page.backUp();
    expect(JSON.stringify(backup.coach).length).toBeLessThan(60 * MOVES.length);
    const other = await openPage();
    await other.restore(backup);
    expect(other.storedFindings(SETUP, MOVES)).toEqual(FOUND);
  });

  test('serves every line of its start as far as the moves agree, and no other start', async () => {
    const page = await openPage();
    page.storeFindings(SETUP, FOUND.slice(0, 3));
    expect(page.storedFindings(SETUP, MOVES)).toEqual(FOUND.slice(0, 3));
    expect(page.storedFindings(SETUP, MOVES.slice(0, 2))).toEqual(FOUND.slice(0, 2));
    expect(page.storedFindings(SETUP, MOVES.with(1, MOVES[3]))).toEqual(FOUND.slice(0, 1));
    expect(page.storedFindings({ ...SETUP, seed: '8' }, MOVES)).toEqual([]);
    const { setup } = readGameFile(writeGameFile(createRecord(SETUP)));
    expect(page.storedFindings(setup, MOVES)).toHaveLength(3);
  });

  test('is taken up where it stopped', async () => {
    vi.stubGlobal('navigator', { hardwareConcurrency: 1 });
    async function review(page) {
      await page.enter();
      const { Coach } = await import('../../src/ui/coach/coach');
      const record = recordFromActions(SETUP, MOVES, {});
      const coach = new Coach(record);
      coach.review(mainLine(record));
      return [coach, asked.splice(0)[0]];
    }
    const page = await openPage();
    const [left, job] = await review(page);
    for (const finding of FOUND.slice(0, 2)) job.progress(finding);
    left.dispose();

    const [, rest] = await review(await openPage(page.browser));
    expect(rest.share.first).toBe(2);
    for (const finding of FOUND.slice(2)) rest.progress(finding);
    rest.done();

    const [whole, none] = await review(await openPage(page.browser));
    expect(none).toBeUndefined();
    expect([...whole.findings.value.values()]).toEqual(FOUND);
  });

  test('merges to the same in any order, and keeps no line that another continues', () => {
    const merge = (a, b) => reviews.rules.merge(a, b, '');
    const lines = fc.array(fc.stringMatching(/^([ab];){1,4}$/));
    fc.assert(
      fc.property(lines, lines, lines, (a, b, c) => {
        const all = merge(merge(a, b), c);
        expect(merge(merge(c, a), merge(b, a))).toEqual(all);
        for (const line of [...a, ...b, ...c])
          expect(all.some((kept) => kept.startsWith(line))).toBe(true);
        for (const line of all) expect(all.filter((kept) => kept.startsWith(line))).toEqual([line]);
      }),
    );
  });

  test('holds every kind of reason', () => {
    const gains = [
      { code: 'collects', kind: 6 },
      { code: 'progress', progress: 'wipesSyrup' },
    ];
    for (const why of [
      ...gains,
      ...[undefined, ...gains].flatMap((gain) => [
        { code: 'makes', special: 'wrapped', gain },
        { code: 'fires', gain },
      ]),
      { code: 'clears', count: 12 },
      { code: 'needsLuck' },
    ]) {
      const finding = { ...FOUND[0], reason: { ...why, cells: FOUND[0].reason.cells } };
      const text = writeFinding(SETUP.rules, finding);
      expect(readFinding(SETUP.rules, finding.move, text)).toEqual(finding);
    }
  });
});

describe('a review in a damaged backup', () => {
  async function restoredWith(change) {
    const page = await openPage();
    page.storeFindings(SETUP, FOUND);
    const backup = await page.backUp();
    const [[key, [line]]] = Object.entries(backup.coach.reviews);
    await page.wipe('other');
    await page.restore({ ...backup, coach: { reviews: change(key, line.split(';')) } });
    return page;
  }
  const third = (rest) => (key, texts) => ({
    [key]: [texts.with(2, `${texts[2].split(',')[0]},${rest}`).join(';')],
  });

  test.each([
    '1,1,-5,,stirs',
    '1,NaN,0,,stirs',
    '1,1,5,z1-z2,stirs',
    '1,1,5,a1-c3,stirs',
    '1,1,0,,constructor',
    '1,1,0,,collects 7',
    '1,1,0,,makes <b>',
    '1,1,0,,progress nothing',
    '1,1,5,a1-b1,stirs',
  ])('ends before a finding of "%s", and gives way to a new review', async (rest) => {
    const page = await restoredWith(third(rest));
    expect(page.playableFindings(SETUP, MOVES)).toEqual(FOUND.slice(0, 2));
    for (const { reason } of page.storedFindings(SETUP, MOVES))
      expect(describeReason(reason)).toMatch(/^[a-z\d ]+$/);
    page.storeFindings(SETUP, FOUND);
    expect(page.playableFindings(SETUP, MOVES)).toEqual(FOUND);
  });

  test('is dropped if it is no list of texts', async () => {
    const page = await restoredWith((key) => ({ [key]: [{ loss: 1 }], other: ['a'] }));
    expect(page.reviews.all.size).toBe(0);
  });

  test('is kept but not shown if another edition of the bot made it', async () => {
    const page = await restoredWith((key, texts) => ({ [`9${key}`]: [texts.join(';')] }));
    expect(page.reviews.all.size).toBe(1);
    expect(page.storedFindings(SETUP, MOVES)).toEqual([]);
  });
});

describe('the frozen reviews', () => {
  const { entries, backup, games } = read('frozen-storage/v2/reviews');
  const findingsIn = (page) =>
    games.map(({ file }) => {
      const record = readGameFile(read(`frozen/${file}.taffy`));
      return [record.setup, page.playableFindings(record.setup, actionsOf(mainLine(record)))];
    });
  const expectGrades = (page) =>
    expect(findingsIn(page).map(([, findings]) => findings.map(({ grade }) => grade))).toEqual(
      games.map(({ grades }) => grades),
    );

  test('open from their database', async () => {
    const first = await openPage();
    await first.writing(async (transaction) => {
      for (const [key, value] of entries) await transaction.objectStore('entries').put(value, key);
    });
    expectGrades(await openPage(first.browser));
  });

  // If the bot was meant to change, raise EDITION in stored-reviews.ts, and freeze new samples beside these.
  test('open from their backup, and are what the bot says today', async () => {
    const page = await openPage();
    await page.restore(backup);
    expectGrades(page);
    for (const [setup, findings] of findingsIn(page)) {
      const some = findings.slice(0, 2);
      const moves = some.map(({ move }) => move);
      expect([...reviewGame(setup, moves)].map(asStored)).toEqual(some);
    }
  });
});
