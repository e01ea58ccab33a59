import { afterEach, describe, expect, test, vi } from 'vitest';
import DAILY from '../../assets/puzzles/daily.json';
import { LookAhead, observe } from '../../src/bot/look-ahead';
import { solve } from '../../src/bot/solver/solve';
import { swap } from '../../src/game/actions';
import { makeMove, parseCell } from '../../src/game/cell-names';
import { createSetup } from '../../src/game/setup';
import { PUZZLES, readPuzzle } from '../../src/replay/formats/puzzle-book';
import { createRecord, gameAt } from '../../src/replay/record';
import { Session } from '../../src/replay/session';
import { addDays } from '../../src/storage/dates';
import { puzzleOf, weekOf } from '../../src/ui/puzzles/daily-puzzle';
import { puzzleAt } from '../../src/ui/puzzles/find-puzzle';
import { findWrongTurn, hintFrom } from '../../src/ui/puzzles/verdicts';
import { LONGER, SHORTEST, TOWER, WRONG } from '../fixtures/tower-puzzle';
import { openPage } from './devices';

afterEach(() => vi.useRealTimers());

function play(session, moves) {
  const { rules } = session.record.setup;
  for (const move of moves)
    session.play(swap(...move.split('-').map((at) => parseCell(rules, at))));
  return session;
}

const solveAt = (record, node, budget?) =>
  solve(LookAhead.from(observe(gameAt(record, node).world)), { budget });

describe('what the solver tells a player', () => {
  const after = (moves, level = TOWER) =>
    play(new Session(createRecord(createSetup({ mode: 'rush', level }))), moves);
  const worded = ({ say, ...verdict }) => ({ ...verdict, text: say() });
  const hint = ({ world, node, record }, budget?) =>
    worded(hintFrom(world, node, solveAt(record, node, budget)));
  const ask = ({ record, node }, budgetAt = (_ply) => undefined) =>
    findWrongTurn(node, async (at) => solveAt(record, at, budgetAt(at.ply))).then(worded);

  test('a hint begins with the taffy that makes the match', () => {
    const { move, isHelp, text } = hint(after(['c4-c5']));
    expect(makeMove(TOWER.layout, move)).toBe('e5-d5');
    expect([isHelp, text]).toEqual([true, 'It can be solved in 2 more moves.']);
  });

  test('a hint says when there is no way on, and is no help if the solver gave up', () => {
    expect(hint(after(WRONG.slice(0, 2)))).toEqual({
      text: 'It cannot be solved from here.',
      isHelp: true,
    });
    expect(hint(after([]), 2)).toEqual({ text: expect.stringContaining('gave up'), isHelp: false });
  });

  test('the wrong turn is the first move that leaves no solution, not the last move', async () => {
    expect(await ask(after(WRONG))).toMatchObject({
      text: 'Move 2 made it impossible.',
      wrong: { ply: 2 },
    });
  });

  test('a detour is not a wrong turn', async () => {
    expect(await ask(after(LONGER.slice(0, 3)))).toEqual({
      text: 'You have not: it can still be solved, in 1 more move.',
      isHelp: true,
    });
  });

  test('a real move limit counts', async () => {
    const { wrong } = await ask(after(LONGER.slice(0, 3), { ...TOWER, moveLimit: 3 }));
    expect(wrong.ply).toBe(3);
    expect((await ask(after(['c4-c5'], { ...TOWER, moveLimit: 2 }))).text).toContain(
      'no solution at all',
    );
  });

  test('no more is claimed than was proved', async () => {
    expect(await ask(after(WRONG), (ply) => (ply < 2 ? 1 : undefined))).toMatchObject({
      text: 'It was impossible after move 2. The solver gave up on the moves before.',
      wrong: { ply: 2 },
    });
    expect(await ask(after(['c4-c5']), () => 1)).toEqual({
      text: expect.stringContaining('gave up'),
      isHelp: false,
    });
  });
});

describe('medals', () => {
  async function openTab(browser?) {
    const page = await openPage(browser);
    Object.assign(
      page,
      await import('../../src/ui/puzzles/marks'),
      await import('../../src/ui/puzzles/book'),
      await import('../../src/ui/puzzles/help-words'),
    );
    function follow(saved) {
      const session = new page.Session(saved.record);
      session.subscribe(() => saved.savePlay(session.world));
      page.followMarks(session, saved.record.setup.level);
      return session;
    }
    return Object.assign(page, {
      follow,
      begin(level = TOWER, origin = 'level') {
        const setup = page.createSetup({ mode: 'rush', level });
        return follow(
          page.SavedGame.add(page.createRecord(setup, { date: page.startDate(), origin })),
        );
      },
      medal: (level = TOWER) => page.medalOn({ level, fewest: 3 }),
    });
  }
  const solveAll = (session) => {
    for (const move of solve(LookAhead.from(observe(session.world))).moves) session.play(move);
  };

  test('undo and restart are free, also after a reload and when two tabs part', async () => {
    const first = await openTab();
    const here = play(first.begin(), WRONG);
    here.undo();
    here.goTo(here.record.root);
    await first.tried();
    const second = await openTab(first.browser);
    const there = second.follow(await second.loadGame((await second.cards())[0].id));
    play(there, LONGER.slice(0, 3));
    await first.enter();
    play(here, SHORTEST);
    expect((await first.cards()).map(({ assisted }) => assisted)).toEqual([false, false]);
    expect([first.medal(), second.medal()]).toEqual(['gold', 'gold']);
  });

  test('the best is kept, whatever the puzzle is called', async () => {
    const page = await openTab();
    const medals = [LONGER, SHORTEST, LONGER].map(
      (line) => play(page.begin(), line) && page.medal(),
    );
    expect(medals).toEqual(['silver', 'gold', 'gold']);
    expect(page.medal({ ...TOWER, name: 'Other' })).toBe('gold');
    expect(page.medal({ ...TOWER, moveLimit: 5 })).toBeNull();
  });

  test('help counts in every game and tab for an hour', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const first = await openTab();
    const begun = play(first.begin(), SHORTEST.slice(0, 2));
    const second = await openTab(first.browser);
    second.notePuzzleHelp(TOWER);
    await first.enter();
    play(begun, SHORTEST.slice(2));
    expect(first.medal()).toBe('bronze');

    vi.setSystemTime(Date.now() + first.SITTING_MS - 1);
    await first.tried();
    const reloaded = await openTab(first.browser);
    const late = reloaded.begin();
    vi.setSystemTime(Date.now() + 1);
    play(late, SHORTEST);
    expect(reloaded.medal()).toBe('bronze');
    play(reloaded.begin(), LONGER);
    expect(reloaded.medal()).toBe('silver');
  });

  test('the cost of help is told before it is taken, and another tab’s shows at once', async () => {
    const first = await openTab();
    const untouched = first.begin();
    const cost = () => first.describeCost(untouched, TOWER, { solvable: true, atLeast: 3 });
    expect(cost()).toBe('Asking or a hint costs gold for an hour');
    (await openTab(first.browser)).notePuzzleHelp(TOWER);
    await first.enter();
    expect(first.isHelped(untouched, TOWER)).toBe(true);
    expect(cost()).toMatch(/^Only bronze until \d/);
    expect(first.explainHelp(untouched, TOWER, false)).toMatch(/^You had help .* at \d.* From \d/);
    first.puzzlesSolved.add(first.keyOf(TOWER), { moves: 3, assisted: false });
    expect(cost()).toBe('Your gold is safe, even with help');
  });

  test('a puzzle with no move left still takes help', async () => {
    const session = play((await openTab()).begin(), WRONG);
    session.noteHelp('hint');
    expect(session.record.notes).toMatchObject({ assisted: true, hints: 1, undos: 0 });
  });

  test('a sandbox, or a game that was solved already, earns nothing', async () => {
    const page = await openTab();
    const { record } = play(page.begin(TOWER, 'sandbox'), SHORTEST);
    const id = await page.openFile({ ...page.writeGameFile(record), origin: 'level' });
    page.follow(await page.loadGame(id));
    expect(page.medal()).toBeNull();
  });

  test('the next puzzle is the first that is unsolved', async () => {
    const page = await openTab();
    expect(page.nextUnsolved()).toBe(1);
    solveAll(page.begin(PUZZLES[0].level));
    expect(page.nextUnsolved()).toBe(PUZZLES.length > 1 ? 2 : null);
    expect(page.findShipped({ ...PUZZLES[0].level, name: 'Sent' }, [])).toMatchObject({
      number: 1,
    });
  });

  test('a streak takes a game that was begun on its day, even if midnight comes first', async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 0, 4, 23, 59) });
    const page = await openTab();
    solveAll(page.begin(puzzleOf('2027-01-03').level));
    const monday = page.begin(puzzleOf('2027-01-04').level);
    vi.setSystemTime(new Date(2027, 0, 5, 0, 1));
    solveAll(monday);
    solveAll(page.begin(puzzleOf('2027-01-05').level));
    expect([...page.puzzleDays.all.keys()]).toEqual(['2027-01-04', '2027-01-05']);
    expect(['05', '06', '07'].map((day) => page.puzzleStreak(`2027-01-${day}`))).toEqual([2, 2, 0]);
  });
});

describe('addresses', () => {
  const TODAY = '2027-03-03';

  test('a day has its entry, counted from a Monday and round in both directions', () => {
    for (const [days, entry] of [
      [0, 0],
      [9, 9],
      [DAILY.length + 1, 1],
      [-1, DAILY.length - 1],
    ])
      expect(puzzleOf(addDays('2026-12-28', days)).level.layout).toEqual(
        readPuzzle(DAILY[entry]).level.layout,
      );
    expect(weekOf('2026-12-27')[0]).toBe('2026-12-21');
    expect(weekOf(TODAY).at(-1)).toBe('2027-03-07');
  });

  test('name a puzzle or a day', () => {
    expect(puzzleAt([String(PUZZLES.length)], TODAY).level).toBe(PUZZLES.at(-1).level);
    expect(puzzleAt(['daily'], TODAY).date).toBe(TODAY);
    expect(puzzleAt(['Daily', '2027-01-01'], TODAY).level.name).toBe('Puzzle of 1 Jan 2027');
  });

  test.each([
    ['0', `they go from 1 to ${PUZZLES.length}`],
    [String(PUZZLES.length + 1), 'there is no puzzle'],
    ['1.5', 'there is no puzzle "1.5"'],
    ['daily/2027-02-30', 'is not a date'],
    ['daily/2027-03-04', 'come back tomorrow'],
    ['daily/2028-01-01', 'not out yet'],
  ])('%s is refused', (path, why) => {
    expect(() => puzzleAt(path.split('/'), TODAY)).toThrow(why);
  });
});
